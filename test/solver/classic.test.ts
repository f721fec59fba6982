import { describe, expect, it } from 'vitest';
import { createConcentration, observe, playTurn } from '../../src/index.js';
import { range } from '../support/games.js';
import { solvers } from '../support/solvers.js';

const { win, margin } = solvers;
const deal = (pairs) => createConcentration({ faces: range(pairs).map(String) });
const opening = (pairs) => observe(deal(pairs));

/** Zwick and Paterson's expected margin, with n pairs left and k single cards known. */
const memo = new Map();
function e(n, k) {
  if (k === n) return n;
  if (!memo.has(`${n} ${k}`)) {
    const p = k / (2 * n - k);
    const twinKnown = k > 0 ? p * (1 + e(n - 1, k - 1)) : 0;
    const bothNew = k < n - 1 ? 2 * (n - k - 1) * e(n, k + 2) : 0;
    const choices = [
      twinKnown - ((1 - p) * ((k - 1) * (1 + e(n - 1, k)) + bothNew)) / (2 * n - k - 1),
    ];
    if (k >= 1) choices.push(twinKnown - (1 - p) * e(n, k + 1));
    if (k >= 2) choices.push(0);
    memo.set(`${n} ${k}`, Math.max(...choices));
  }
  return memo.get(`${n} ${k}`);
}

describe('classic concentration', () => {
  it.each([
    [6, 0.5006253006, 0.0017316017],
    [8, 0.4973342707, -0.0334598735],
    [18, 0.4992162644, -0.0144683562],
    [40, 0.4997789497, -0.006325169],
  ])('is nearly fair with %d pairs', (pairs, chance, lead) => {
    expect(win.analyze(opening(pairs)).value).toBeCloseTo(chance, 9);
    expect(margin.analyze(opening(pairs)).value).toBeCloseTo(lead, 9);
  });

  it.each(range(40).map((at) => at + 1))(
    "has Zwick and Paterson's margin with %d pairs",
    (pairs) => {
      expect(margin.analyze(opening(pairs)).value).toBeCloseTo(e(pairs, 0), 9);
    },
  );

  it('is best played for points by a stall when n + k is odd and 3k is at least 2(n + 1)', () => {
    for (const n of range(21).slice(3)) {
      let game = deal(n);
      const singles = [...new Set(game.board)].map((card) => game.board.indexOf(card));
      for (const k of range(n).slice(2)) {
        game = playTurn(game, singles[0], singles[k - 1]);
        const { value, moves } = margin.analyze(observe(game));
        const unseen = moves.find(({ position }) => !singles.slice(0, k).includes(position));
        expect(unseen.value < value).toBe((n + k) % 2 === 1 && 3 * k >= 2 * (n + 1));
      }
    }
  });
});
