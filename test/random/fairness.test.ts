import { describe, expect, it } from 'vitest';
import { shuffle } from '../../src/cards/index.js';
import { createConcentration, createGame } from '../../src/index.js';
import { range } from '../support/games.js';

/** Counts each outcome over every way to pick from ranges of these sizes, one range a draw. */
function countOutcomes(sizes, run) {
  const counts = new Map();
  for (const way of range(sizes.reduce((a, b) => a * b))) {
    const left = [...sizes];
    let rest = way;
    const outcome = run(() => {
      const size = left.shift();
      const pick = rest % size;
      rest = Math.floor(rest / size);
      return (pick + 0.5) / size;
    }).join();
    expect(left).toEqual([]);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  return [...counts.values()];
}

describe('over every choice that an Rng can make', () => {
  it('deals each of the 36 boards of 2 pairs from 4 cards equally often', () => {
    const rules = { rows: 2, columns: 2, deck: ['ca', 'ck', 'oa', 'ok'] };
    const counts = countOutcomes([4, 3, 4, 3, 2, 1], (rng) => createGame({ ...rules, rng }).board);
    expect(counts).toEqual(Array(36).fill(8));
  });

  it('deals each of the 360 boards of 3 pairs from 4 cards equally often', () => {
    const rules = { rows: 2, columns: 3, deck: ['ca', 'ck', 'oa', 'ok'] };
    const sizes = [4, 3, 2, 6, 5, 4, 3, 2, 1];
    const counts = countOutcomes(sizes, (rng) => createGame({ ...rules, rng }).board);
    expect(counts).toEqual(Array(360).fill(48));
  });

  it('lays each face, and each half, in each place equally often', () => {
    const options = {
      faces: [
        ['a', 'A'],
        ['b', 'B'],
        ['c', 'C'],
      ],
      rows: 2,
      columns: 2,
    };
    const deal = (rng) => createConcentration({ ...options, rng }).faces;
    const sizes = [3, 2, 4, 3, 2, 1];
    expect(countOutcomes(sizes, deal)).toEqual(Array(72).fill(2));
    for (const place of range(4)) {
      expect(countOutcomes(sizes, (rng) => [deal(rng)[place]])).toEqual(Array(6).fill(24));
    }
  });

  it('shuffles five items into each of their 120 orders once', () => {
    const counts = countOutcomes([5, 4, 3, 2, 1], (rng) => shuffle(range(5), rng));
    expect(counts).toEqual(Array(120).fill(1));
  });
});
