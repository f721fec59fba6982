import { describe, expect, it } from 'vitest';
import { createConcentration, createGame, seededRng } from '../../src/index.js';
import { xoshiro } from '../../src/random/xoshiro.js';
import { expectRefusal } from '../support/expectations.js';
import { range } from '../support/games.js';

const draws = (rng, count = 4) => range(count).map(() => rng());

/** Pearson's statistic for values that should fall evenly into so many bins. */
function chiSquared(values, bins) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(bins);
  const expected = values.length / bins;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('seededRng', () => {
  it('runs on xoshiro128**', () => {
    expect(draws(xoshiro([1, 2, 3, 4]), 6)).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492,
    ]);
  });

  it('counts a seed by its text', () => {
    expect(draws(seededRng(42))).toEqual(draws(seededRng('42')));
    const seeds = [0, 1, 1.5, 2 ** 32 + 1, '', ' ', '\0', '01', '1.', 'ab', 'ba'];
    expect(new Set(seeds.map((seed) => seededRng(seed)())).size).toBe(seeds.length);
  });

  it.each([NaN, Infinity, -Infinity, undefined, null, 1n, {}])('refuses the seed %s', (seed) => {
    expectRefusal(() => seededRng(seed), 'invalid-option', 'seed');
  });

  // The bounds are the 99.9th percentiles for 15 and 255 degrees of freedom.
  it('spreads the first cards of seeds 1, 2, 3, … evenly over the deck', () => {
    const firstCards = range(8000).map((seed) => createGame({ seed: seed + 1 }).board[0]);
    expect(chiSquared(firstCards, 16)).toBeLessThan(37.7);
  });

  it('makes neighbouring seeds unrelated from the first draw', () => {
    const first = (seed) => Math.floor(16 * seededRng(seed)());
    const couples = range(10_000).map((n) => 16 * first(2 * n) + first(2 * n + 1));
    expect(chiSquared(couples, 256)).toBeLessThan(330.5);
  });
});

// Users keep seeds in links and databases. These values must never be updated.
describe('a seed keeps its deal', () => {
  it.each([
    [0, 0.20077745402270208, 'ea oq ea eq pa pq pq oq cj cj eq pa'],
    [1, 0.9145130787183166, 'ek eq oa pk eq pk oj oa ek oj cj cj'],
    [42, 0.45387010089515534, 'ck ca ea ej ej eq ea ca oj eq ck oj'],
    [1.5, 0.9534037112823015, 'oq eq pa pk pa pq pq ej pk eq ej oq'],
    [4294967297, 0.18250678760287353, 'ea pq cj pq cq cj ok ok cq ea oq oq'],
    ['', 0.6175591666689457, 'oj pk cq pk cq cj ea oj ca ea cj ca'],
    ['São João 🂡', 0.1335253091245936, 'oj eq ek cq ek oj ca ca eq ej cq ej'],
  ])('seed %j', (seed, first, board) => {
    expect(seededRng(seed)()).toBe(first);
    expect(createGame({ seed }).board.join(' ')).toBe(board);
    expect(createGame({ rng: seededRng(seed) }).board.join(' ')).toBe(board);
  });
});

it.each([
  [1, { faces: ['🐙', '🦊', ['dog', 'cão']] }, '🐙 🐙 cão dog 🦊 🦊', 'c7 c7 ca ca ck ck'],
  [
    'porto',
    { faces: [...'abcdefgh'] },
    'b b f e a c c d a g g h h e f d',
    'cj cj c4 c6 ck c7 c7 ca ck c5 c5 cq cq c6 c4 ca',
  ],
  [
    42,
    { faces: [...'abcdefgh'].map((face) => [face, face.toUpperCase()]), rows: 2, columns: 3 },
    'B d b E D e',
    'ck ca ck c7 ca c7',
  ],
])('the seed %j deals the same concentration in every release', (seed, options, faces, board) => {
  const game = createConcentration({ ...options, seed });
  expect([game.faces.join(' '), game.board.join(' ')]).toEqual([faces, board]);
});
