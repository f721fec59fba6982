import { describe, expect, it } from 'vitest';
import { DECK, shuffle } from '../../src/cards/index.js';
import { seededRng } from '../../src/index.js';
import { expectRefusal } from '../support/expectations.js';

describe('shuffle', () => {
  it('returns a new array, and leaves the given one alone', () => {
    const items = [{}, 'two', 3];
    const shuffled = shuffle(items, () => 0.9);
    expect(shuffled).toEqual([3, {}, 'two']);
    expect(items).toEqual([{}, 'two', 3]);
    expect(Object.isFrozen(items) || Object.isFrozen(shuffled)).toBe(false);
    expect(shuffle([])).toEqual([]);
  });

  it('needs no Rng', () => {
    expect(shuffle(DECK)).not.toEqual(shuffle(DECK));
  });

  // Users keep seeds in links and databases. This value must never be updated.
  it('keeps the order of a seed', () => {
    expect(shuffle(DECK, seededRng(1)).join(' ')).toBe(
      'e5 ej o4 pa cq ck c2 pq o2 o7 c3 ea p2 e6 ca eq c7 ek p5 c5 oa p4 o5 pk cj o3 e3 o6 e2 oj p6 e7 ok p7 c6 e4 oq p3 pj c4',
    );
  });

  it('refuses what is no list, a list past the limit and a bad Rng', () => {
    expectRefusal(() => shuffle('abc'), 'invalid-option', 'items');
    expectRefusal(() => shuffle(Array(10_000_001)), 'invalid-option', '10000000');
    expectRefusal(() => shuffle([], 42), 'invalid-option', 'rng');
    expectRefusal(() => shuffle([1, 2], () => 1), 'invalid-rng');
  });
});
