import { describe, expect, it } from 'vitest';
import { checkObservation } from '../../src/game/observation-shape.js';
import { observe, view } from '../../src/index.js';
import { copyOf, edited, expectRefusal } from '../support/expectations.js';
import { inEachPhase } from '../support/games.js';

const games = inEachPhase();

describe('the check that bots and the solver make of an observation', () => {
  it.each(Object.entries(games))('passes a copy of one in the phase "%s"', (_, game) => {
    expect(() => checkObservation(copyOf(observe(game)))).not.toThrow();
  });

  it('refuses a game, a view and nothing', () => {
    for (const state of [games.second, view(games.second), undefined]) {
      expectRefusal(() => checkObservation(state), 'invalid-state', 'observe');
    }
  });

  it.each([
    ['known.1', 'zz'],
    ['known.0', null],
    ['turns.0', null],
    ['scores.0', '50'],
    ['matched.0', 12],
    ['legalMoves', ''],
    ['legalMoves', [0]],
  ])('refuses one whose %s is %j', (path, value) => {
    const damaged = edited(observe(games.review), path, value);
    expectRefusal(() => checkObservation(damaged), 'invalid-state');
  });
});
