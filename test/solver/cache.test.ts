import { expect, it, vi } from 'vitest';
import { runAtOnce } from '../../src/base/work.js';
import { createConcentration } from '../../src/index.js';
import { createCache } from '../../src/solver/cache.js';
import { knowledgeFor } from '../../src/solver/coverage.js';
import { range } from '../support/games.js';

const { rules } = createConcentration({ faces: range(4), turnsPerPlayer: 3, seed: 1 });
const finish = (work) => runAtOnce(work, () => undefined);

it.each(['win', 'margin'])(
  'lists the classes once, at whichever step a second caller comes for the %s',
  (objective) => {
    const knowledge = knowledgeFor(rules);
    const steps = [...createCache()(rules, knowledge, 'win')];
    const listings = steps.map((_, last) => {
      const reserve = createCache();
      const watched = { ...knowledge, listClasses: vi.fn(knowledge.listClasses) };
      const first = reserve(rules, watched, 'win');
      for (let step = 0; step <= last; step++) first.next();
      finish(reserve(rules, watched, objective));
      finish(first);
      return watched.listClasses.mock.calls.length;
    });
    expect(new Set(listings)).toEqual(new Set([1]));
  },
);
