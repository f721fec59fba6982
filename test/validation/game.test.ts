import { describe, expect, it } from 'vitest';
import * as engine from '../../src/index.js';
import { ANY_CARD, copyOf, edited, expectRefusal } from '../support/expectations.js';
import { inEachPhase } from '../support/games.js';

const { endTurn, observe, replay, result, reveal, undo, view } = engine;
const { first, second, review } = inEachPhase();

describe.each([
  'reveal',
  'endTurn',
  'skipTurn',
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

it('tells a view and an observation from a game', () => {
  expectRefusal(() => engine.canReveal(view(first), 0), 'invalid-state', 'a view. Pass the game');
  expectRefusal(() => reveal(observe(first), 0), 'invalid-state', 'an observation');
});

it('refuses a game of more turns than a save may have, unread', () => {
  const game = { ...first, turns: Array(10_000_001) };
  expectRefusal(() => result(game), 'invalid-state', '0 to 10000000');
});

describe('a copy of a game', () => {
  it('loses the keys that an app added, at any depth', () => {
    const copy = JSON.parse(JSON.stringify(second).replaceAll('{', '{"seed":7,'));
    expect(reveal(copy, 0)).toStrictEqual(reveal(second, 0));
    expect(view(copy)).toStrictEqual(view(second));
  });

  it('still plays when it was edited by hand within its types', () => {
    const handicap = edited(edited(review, 'scores', [-0.5, 1000]), 'rules.points.rank', 25);
    expect(endTurn(handicap).scores).toEqual([24.5, 1000]);
  });

  it('keeps the card that a skip turned back', () => {
    const game = engine.skipTurn(second);
    expect(observe(copyOf(game))).toStrictEqual(observe(game));
    expect(view(copyOf(game))).toMatchObject({ step: 8, last: { kind: 'none', positions: [4] } });
  });

  it('cannot be changed through its observation', () => {
    const copy = copyOf(first);
    expect(() => (observe(copy).scores[0] = 999)).toThrow(TypeError);
    expect(copy).toEqual(first);
  });

  it('is replayed as it was at the call', () => {
    const copy = copyOf(first);
    const states = replay(copy);
    copy.turns.pop();
    expect([...states].at(-1)).toEqual(first);
  });
});

describe('a damaged game', () => {
  it.each([
    ['version', 2],
    ['version', 3],
    ['rules', null],
    ['rules.players', '2'],
    ['rules.turnsPerPlayer', undefined],
    ['rules.turnsPerPlayer', NaN],
    ['rules.turnsPerPlayer', -1],
    ['rules.turnsPerPlayer', 0],
    ['rules.turnsPerPlayer', 2.5],
    ['rules', { ...first.rules, rows: 1.5, columns: 8 }],
    ['rules', { ...first.rules, rows: -4, columns: -3 }],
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
    ['phase', 'done'],
    ['phase', 'second'],
    ['phase', 'review'],
    ['player', 2],
    ['player', -1],
    ['player', 0.5],
    ['revealed', undefined],
    ['matched', undefined],
    ['matched', Array(13)],
    ['scores', [0]],
    ['scores', null],
    ['turns', undefined],
  ])('is refused, frozen or not, when %s is %j', (path, value) => {
    expectRefusal(() => result(edited(first, path, value)), 'invalid-state');
    expectRefusal(() => result(Object.freeze(edited(first, path, value))), 'invalid-state');
  });

  it.each([
    ['rules.deck.0', 'zz', 'rules.deck'],
    ['board.0', 'zz', 'board'],
    ['board.11', null, 'board'],
    ['revealed.0', '4', 'revealed'],
    ['revealed.1', 12, 'revealed'],
    ['matched', ['0', '2'], 'matched'],
    ['matched.0', -1, 'matched'],
    ['scores.0', '50', 'scores'],
    ['scores.1', NaN, 'scores'],
    ['turns', Array(3), 'turns'],
    ['turns.0', null, 'turns'],
    ['turns.0.player', '0', 'turns'],
    ['turns.0.positions', [1], 'turns'],
    ['turns.1.positions.0', -1, 'turns'],
    ['turns.1.kind', 'colour', 'turns'],
    ['turns.1.points', '30', 'turns'],
  ])('is refused, naming the field, when %s is %j', (path, value, field) => {
    expectRefusal(() => result(edited(review, path, value)), 'invalid-state', `: ${field}`);
  });

  it.each([
    ['turnsPerPlayer', 2000],
    ['turnsPerPlayer', Infinity],
    ['points.rank', -20],
    ['points.pair', 0.5],
    ['deck', ['ck', 'cq', 'pk', 'pj', 'cj', 'pq', 'ck']],
  ])('includes one whose %s is %j, which createGame would refuse', (path, value) => {
    const { rules } = edited(first, `rules.${path}`, value);
    expectRefusal(() => engine.createGame(rules), 'invalid-option', path);
    expectRefusal(() => reveal({ ...first, rules }, 0), 'invalid-state', `rules.${path}`);
  });

  it('is refused when its phase is unknown, even with cards up', () => {
    for (const game of [second, review]) {
      expectRefusal(() => result({ ...game, phase: 'done' }), 'invalid-state', 'phase');
    }
  });

  it('cannot be undone if one of its moves is illegal', () => {
    const damaged = edited(second, 'turns.1.positions.0', 10);
    expectRefusal(() => undo(damaged), 'invalid-state', 'turns[1].positions');
  });
});

describe('a game of version 2', () => {
  const game = engine.skipTurn(reveal(engine.createConcentration({ faces: ['a', 'b'] }), 3));

  it.each([
    ['version', 3],
    ['skips', 'none'],
    ['skips.0', null],
    ['skips.0.player', '0'],
    ['skips.0.after', 1],
    ['skips.0.revealed', [4]],
    ['skips.0.revealed', [0, 1]],
    ['faces', 'abab'],
    ['faces', ['a', 'a']],
    ['faces.0', 7],
  ])('is refused when %s is %j', (path, value) => {
    expectRefusal(() => view(edited(game, path, value)), 'invalid-state');
  });

  it('is version 1 again if its only skip is edited away', () => {
    expect(reveal({ ...first, version: 2, skips: [] }, 4)).toStrictEqual(second);
  });
});

it.each(['skips', 'faces'])("drops an app's own %s from a version 1 game, frozen or not", (key) => {
  const own = { ...first, [key]: Array(12).fill('mine') };
  expect(reveal(own, 4)).toStrictEqual(second);
  expect(reveal(Object.freeze(own), 4)).toStrictEqual(second);
  expect(view(own)).toStrictEqual(view(first));
  expect(engine.restoreGame(own)).toStrictEqual(first);
});

it.each([
  ['firstPlayer', 1],
  ['sharedFaces', true],
])("drops an app's own %s from a game of version 1 or 2, frozen or not", (key, value) => {
  for (const game of [first, engine.skipTurn(first)]) {
    for (const own of [{ ...game, [key]: value }, Object.freeze({ ...game, [key]: value })]) {
      expect(reveal(own, 4)).toStrictEqual(reveal(game, 4));
      expect(undo(own)).toStrictEqual(undo(game));
      expect(engine.restoreGame(own)).toStrictEqual(game);
    }
  }
});

describe('a game of version 3', () => {
  const game = engine.createConcentration({ faces: ['a', 'a'], sharedFaces: true, firstPlayer: 1 });

  it.each([
    ['version', 4],
    ['firstPlayer', 2],
    ['firstPlayer', '1'],
    ['sharedFaces', 1],
  ])('is refused when %s is %j', (path, value) => {
    expectRefusal(() => view(edited(game, path, value)), 'invalid-state', path);
  });

  it('is version 1 again if its first player is edited to seat 0', () => {
    expect(reveal({ ...first, version: 3, firstPlayer: 0 }, 4)).toStrictEqual(second);
  });
});
