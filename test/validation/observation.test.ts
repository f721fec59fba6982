import { describe, expect, it } from 'vitest';
import { randomBot } from '../../src/bots/index.js';
import { observe, view } from '../../src/index.js';
import { copyOf, edited, expectRefusal } from '../support/expectations.js';
import { inEachPhase } from '../support/games.js';

const { first, second, review, over } = inEachPhase();
const ask = (observation) => randomBot()(observation, () => 0);

describe('a bot', () => {
  it('reads a copy of an observation in every phase', () => {
    expect(ask(copyOf(observe(first)))).toBe(0);
    expect(ask({ ...observe(second), turnsLeft: null, legalMoves: [11] })).toBe(11);
    expectRefusal(() => ask(copyOf(observe(review))), 'turn-complete');
    expectRefusal(() => ask(copyOf(observe(over))), 'game-over');
  });

  it('refuses a game, a view and nothing', () => {
    for (const state of [second, view(second), undefined]) {
      expectRefusal(() => ask(state), 'invalid-state', 'observe');
    }
  });

  it.each([
    ['known.1', 'zz'],
    ['known.4', null],
    ['turns.0', null],
    ['scores.0', '50'],
    ['matched.0', 12],
    ['legalMoves', 'none'],
    ['legalMoves', []],
    ['legalMoves', [12]],
    ['turnsLeft', '8'],
    ['step', null],
    ['skips', 7],
    ['skips', [null]],
  ])('refuses an observation whose %s is %j', (path, value) => {
    expectRefusal(() => ask(edited(observe(second), path, value)), 'invalid-state');
  });

  it('refuses an observation that has legal moves while two cards are up', () => {
    expectRefusal(() => ask({ ...observe(review), legalMoves: [1] }), 'invalid-state');
  });
});
