import { expect, it, vi } from 'vitest';
import { runAtOnce } from '../../src/base/work.js';
import { createConcentration } from '../../src/index.js';
import { createCache } from '../../src/solver/cache.js';
import { knowledgeFor } from '../../src/solver/coverage.js';
import { range } from '../support/games.js';

const rulesFor = (pairs, turnsPerPlayer) =>
  createConcentration({ faces: range(pairs), turnsPerPlayer, seed: 1 }).rules;
const finish = (work) => runAtOnce(work, () => undefined);

/** A cache's `reserve`, and how many times it has listed classes. */
function watchedCache() {
  const [cache, list] = [createCache('win'), vi.fn((knowledge) => knowledge.listClasses())];
  function reserve(rules) {
    const knowledge = knowledgeFor(rules);
    return cache.reserve(rules, { ...knowledge, listClasses: () => list(knowledge) });
  }
  return { reserve, listings: () => list.mock.calls.length };
}

it('lists the classes once for rules that differ only in their turns, and again for another board', () => {
  const { reserve, listings } = watchedCache();
  const counts = [rulesFor(4, 3), rulesFor(4, 5), rulesFor(3, 3), rulesFor(4, null)].map(
    (rules) => {
      finish(reserve(rules));
      return listings();
    },
  );
  expect(counts).toEqual([1, 1, 2, 2]);
});

it('lists the classes once, at whichever step a second caller comes for the same rules', () => {
  const rules = rulesFor(4, 3);
  const counts = [...watchedCache().reserve(rules)].map((_, last) => {
    const { reserve, listings } = watchedCache();
    const first = reserve(rules);
    for (let step = 0; step <= last; step++) first.next();
    finish(reserve(rules));
    finish(first);
    return listings();
  });
  expect(new Set(counts)).toEqual(new Set([1]));
});
