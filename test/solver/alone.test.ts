import { describe, expect, it } from 'vitest';
import { createConcentration, endTurn, observe, reveal, skipTurn, view } from '../../src/index.js';
import { knownPair, par } from '../../src/solver/index.js';
import { edited, expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase, play, range } from '../support/games.js';

const deal = (pairs, options) =>
  createConcentration({ faces: range(pairs), players: 1, ...options });
const close = (value) => expect.closeTo(value, 11);

it.each([
  [1, 1, [0, 1]],
  [2, 2.666666666667, [0, 0, 0.333333333333, 1]],
  [3, 4.333333333333, [0, 0, 0, 0.066666666667, 0.6, 1]],
  [
    6,
    9.162481962482,
    [
      0, 0, 0, 0, 0, 0, 9.6200096e-5, 0.00683020683, 0.134776334776, 0.70177970178, 0.994035594036,
      1,
    ],
  ],
  [8, 12.392984792985, null],
  [12, 18.849790540893, null],
  [18, 28.533182059292, null],
])('par for %d pairs is %d turns', (pairs, turns, within) => {
  expect(par(observe(deal(pairs)))).toMatchObject({
    turns: close(turns),
    ...(within && { within: within.map(close) }),
  });
});

it.each([
  [[0], 5.92380952381, null],
  [[0, 1], 6.022222222222, null],
  [[0, 1, 'endTurn'], 5.022222222222, null],
  [[0, 1, 'endTurn', 3], 4.866666666667, [3, 0]],
  [[0, 1, 'endTurn', 2], 5.1, null],
  [[0, 1, 'endTurn', 2, 3, 'endTurn'], 4.5, [0, 3]],
])('after %j, par is %d turns and the known pair is %j', (moves, turns, pair) => {
  const start = deal(4, { layout: [0, 1, 2, 0, 3, 1, 3, 2] });
  const game = moves.reduce(
    (state, move) => (move === 'endTurn' ? endTurn(state) : reveal(state, move)),
    start,
  );
  expect([par(observe(game)).turns, knownPair(observe(game))]).toEqual([close(turns), pair]);
});

describe('par', () => {
  it('has chances that rise to exactly 1 at the worst case, for every board', () => {
    for (const pairs of range(41).slice(1)) {
      const answer = par(observe(deal(pairs)));
      expectFrozenJson(answer);
      expect(answer.within).toEqual(answer.within.toSorted((a, b) => a - b));
      expect([answer.within.length - 1, answer.within.at(-1)]).toEqual([2 * pairs - 1, 1]);
    }
  });

  it('is nothing on a clear board, and one turn while the last pair is up', () => {
    expect(par(observe(inEachPhase().over))).toEqual({ turns: 0, within: [1] });
    expect(par(observe(flip(deal(1), 0, 1)))).toEqual({ turns: 1, within: [0, 1] });
  });

  it('ignores the other players, the points and the turn limit, and counts what a skip showed', () => {
    const over = skipTurn(flip(play(fresh({ turnsPerPlayer: 1 }), 0, 2), 4));
    const alone = play(
      fresh({ players: 1, turnsPerPlayer: null, points: { pair: 1 } }),
      0,
      2,
      0,
      4,
    );
    expect(par(observe(over))).toEqual(par(observe(alone)));
  });

  it('refuses shared faces, a view, and an observation that no game gives', () => {
    expectRefusal(
      () => par(observe(deal(2, { sharedFaces: true }))),
      'unsupported-rules',
      'sharedFaces',
    );
    expectRefusal(() => par(view(fresh())), 'invalid-state');
    expectRefusal(
      () => par(edited(observe(inEachPhase().first), 'known.1', 'pq')),
      'invalid-state',
    );
    expectRefusal(() => par(edited(observe(fresh()), 'rules.deck', ['ck'])), 'invalid-state');
  });
});

describe('knownPair', () => {
  it('gives the lowest of several pairs, and with a card up only a pair with that card', () => {
    const game = play(fresh(), 5, 2, 3, 4);
    expect(knownPair(observe(game))).toEqual([2, 3]);
    expect(knownPair(observe(flip(game, 5)))).toEqual([5, 4]);
    expect(knownPair(observe(flip(game, 0)))).toBeNull();
    expect(knownPair(observe(flip(game, 0, 6)))).toBeNull();
  });

  it('works with shared faces', () => {
    const game = createConcentration({
      faces: ['a', 'b', 'a'],
      sharedFaces: true,
      layout: [0, 1, 2, 0, 1, 2],
    });
    expect(knownPair(observe(play(game, 5, 1, 0, 1)))).toEqual([0, 5]);
  });
});
