import { describe, expect, it } from 'vitest';
import * as engine from '../../src/index.js';
import { ANY_CARD, edited, expectRefusal } from '../support/expectations.js';
import { inEachPhase } from '../support/games.js';

const { endTurn, observe, replay, result, reveal, undo, view } = engine;
const { first, second, review, over } = inEachPhase();

describe.each([
  'reveal',
  'endTurn',
  'playTurn',
  'canReveal',
  'legalMoves',
  'result',
  'view',
  'observe',
  'replay',
  'undo',
])('%s', (name) => {
  it('refuses what is no game, and quotes no card', () => {
    for (const state of [
      undefined,
      null,
      0,
      {},
      'ck',
      view(second),
      observe(second),
      first.board,
    ]) {
      const message = expectRefusal(() => engine[name](state, first, 1), 'invalid-state');
      expect(message).not.toMatch(ANY_CARD);
    }
  });
});

it('takes a state of as many turns as a save may have, and no more', () => {
  expect(result({ ...first, turns: Array(10_000_000) })).toBeNull();
  expectRefusal(() => result({ ...first, turns: Array(10_000_001) }), 'invalid-state');
});

describe('a damaged game', () => {
  it.each([
    ['version', 2],
    ['rules', null],
    ['rules.players', '2'],
    ['rules.turnsPerPlayer', undefined],
    ['rules.rows', '4'],
    ['rules.columns', '3'],
    ['rules.deck', null],
    ['rules.points', null],
    ['rules.points.pair', '50'],
    ['rules.points.suit', '30'],
    ['rules.points.rank', '20'],
    ['rules.extraTurnOnMatch', 0],
    ['board', ['ck', 'ck']],
    ['board', 'twelve chars'],
    ['phase', 'second'],
    ['phase', 'review'],
    ['player', 2],
    ['player', -1],
    ['player', 0.5],
    ['revealed', undefined],
    ['matched', undefined],
    ['scores', [0]],
    ['scores', null],
    ['turns', undefined],
  ])('is refused by any call when %s is %j', (path, value) => {
    expectRefusal(() => result(edited(first, path, value)), 'invalid-state');
  });

  it.each([
    [result, review, 'phase', 'done'],
    [(game) => reveal(game, 0), second, 'revealed.0', '4'],
    [(game) => reveal(game, 0), second, 'revealed.0', 12],
    [endTurn, review, 'revealed.1', 12],
    [endTurn, review, 'revealed.1', '0'],
    [endTurn, review, 'board.0', null],
    [endTurn, review, 'board.4', 7],
    [endTurn, review, 'scores.0', '50'],
    [endTurn, review, 'turns', Array(2 ** 32 - 1)],
    [endTurn, review, 'matched', Array(2 ** 32 - 1)],
    [result, over, 'scores.1', null],
    [observe, second, 'revealed.0', 12],
    [observe, first, 'turns.0', null],
    [observe, first, 'turns.0.positions', [1]],
    [replay, first, 'turns.1.positions.0', -1],
    [undo, second, 'turns.1.positions.0', 10],
  ])('is refused by a call that reads the damage: case %#', (call, game, path, value) => {
    expectRefusal(() => call(edited(game, path, value)), 'invalid-state');
  });
});
