import { describe, expect, it } from 'vitest';
import { DECK } from '../../src/cards/index.js';
import { createGame, DEFAULT_RULES } from '../../src/index.js';
import { STANDARD } from '../support/arbitraries.js';
import { expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { BOARD, fresh } from '../support/games.js';

describe('createGame', () => {
  it('is Memória de Baralho when given no options', () => {
    expect(DEFAULT_RULES).toStrictEqual(STANDARD);
    expectFrozenJson(DEFAULT_RULES);
    expect(createGame().rules).toStrictEqual(STANDARD);
  });

  it('starts with the first player, nothing shown and no points', () => {
    expect(fresh()).toStrictEqual({
      version: 1,
      rules: STANDARD,
      board: BOARD,
      phase: 'first',
      player: 0,
      revealed: [],
      matched: [],
      scores: [0, 0],
      turns: [],
    });
  });

  it.each([
    ['one player', { players: 1 }],
    ['eight players', { players: 8 }],
    ['one turn each', { turnsPerPlayer: 1 }],
    ['1000 turns each', { turnsPerPlayer: 1000 }],
    ['no turn limit', { turnsPerPlayer: null }],
    ['two rows', { rows: 2 }],
    ['eight columns', { columns: 8 }],
    ['a deck of one card', { rows: 1, columns: 2, deck: ['c2'] }],
    ['80 rows', { rows: 80, columns: 1, deck: DECK }],
    ['80 columns', { rows: 1, columns: 80, deck: DECK }],
    ['the lowest and highest points', { points: { pair: 0, suit: 1_000_000, rank: 1 } }],
    ['an extra turn on a match', { extraTurnOnMatch: true }],
  ])('changes only the rules given: %s', (_, rules) => {
    const game = createGame(rules);
    expect(game.rules).toStrictEqual({ ...STANDARD, ...rules });
    expectFrozenJson(game);
  });

  it.each(['pair', 'suit', 'rank'])('changes the points for a %s alone', (kind) => {
    const { points } = createGame({ points: { [kind]: 7 } }).rules;
    expect(points).toEqual({ ...STANDARD.points, [kind]: 7 });
  });

  it('starts with firstPlayer, and keeps that field only if it is not seat 0', () => {
    expect(fresh({ firstPlayer: 1 })).toStrictEqual({
      ...fresh(),
      version: 3,
      player: 1,
      firstPlayer: 1,
    });
    expect(fresh({ firstPlayer: -0 })).toStrictEqual(fresh());
  });

  it('takes undefined as left out', () => {
    const keys = [...Object.keys(STANDARD), 'seed', 'rng'];
    expect(fresh(Object.fromEntries(keys.map((key) => [key, undefined])))).toEqual(fresh());
    expect(createGame({ board: undefined, seed: 0 })).toEqual(createGame({ seed: 0 }));
  });

  it('reads options that are inherited, or have no prototype', () => {
    class Options {
      get players() {
        return 3;
      }
    }
    expect(createGame(new Options()).scores).toHaveLength(3);
    expect(createGame(Object.create({ players: 3 })).scores).toHaveLength(3);
    expect(createGame(Object.assign(Object.create(null), { players: 3 })).scores).toHaveLength(3);
  });

  it('stores no negative zero, which JSON would lose', () => {
    expectFrozenJson(createGame({ points: { rank: -0 } }));
  });

  it('lets the caller edit its own arrays afterwards', () => {
    const options = { board: [...BOARD], deck: [...STANDARD.deck], points: { pair: 50 } };
    const game = createGame(options);
    options.board.reverse();
    options.deck.pop();
    options.points.pair = 1;
    expect(game).toEqual(fresh());
  });

  it.each([
    [
      'a misspelt option',
      { colums: 4 },
      'Unknown option "colums". The options are',
      'columns, deck',
      'seed, rng, board',
    ],
    ['a misspelt kind of points', { points: { par: 5 } }, '"par"', 'pair, suit, rank'],
    ['null options', null, 'null'],
    ['a list of options', [], 'array'],
    ['a Map of options', new Map([['players', 3]]), 'plain object'],
    ['players as text', { players: '2' }, 'players', 'string'],
    ['no players', { players: 0 }, 'players', '1 to 8'],
    ['nine players', { players: 9 }, 'players'],
    ['null players', { players: null }, 'players'],
    ['no turns', { turnsPerPlayer: 0 }, 'turnsPerPlayer', 'null'],
    ['1001 turns', { turnsPerPlayer: 1001 }, 'turnsPerPlayer'],
    ['Infinity turns', { turnsPerPlayer: Infinity }, 'turnsPerPlayer'],
    ['a billion rows', { rows: 1e9 }, 'rows'],
    ['half a column', { columns: 1.5 }, 'columns'],
    ['an odd grid', { rows: 3, columns: 3 }, 'even', '9 cells'],
    ['a grid too large for the deck', { rows: 6, columns: 6 }, 'at most 32', '36 cells'],
    ['an empty deck', { deck: [] }, 'deck'],
    ['a vast deck', { deck: Array(2 ** 32 - 1) }, 'deck'],
    ['a deck with a repeat', { deck: [...DECK.slice(0, 6), 'ca'] }, 'deck', '"ca" twice'],
    ['a deck of labels', { deck: ['K♣'] }, 'deck', '"K♣"', 'parseCard'],
    ['null points', { points: null }, 'points'],
    ['negative points', { points: { pair: -1 } }, 'points.pair'],
    ['too many points', { points: { suit: 1_000_001 } }, 'points.suit'],
    ['half a point', { points: { rank: 0.5 } }, 'points.rank'],
    ['a number for a flag', { extraTurnOnMatch: 1 }, 'extraTurnOnMatch'],
    ['a first player with no seat', { firstPlayer: 2 }, 'firstPlayer', '0 to 1'],
    ['a null first player', { firstPlayer: null }, 'firstPlayer'],
    ['a null seed', { seed: null }, 'seed'],
    ['a seed with an Rng', { seed: 1, rng: Math.random }, 'Give a seed or an rng, not both.'],
    ['a board with a seed', { board: BOARD, seed: 0 }, 'board', 'seed'],
    ['a board with an Rng', { board: BOARD, rng: Math.random }, 'board', 'rng'],
    ['a short board', { board: BOARD.slice(2) }, 'board', 'array of 12', 'array of 10'],
    ['a board as text', { board: BOARD.join(' ') }, 'board'],
    ['a lone first card', { board: BOARD.with(0, 'ca') }, 'board', '1 of "ca"'],
    ['a lone last card', { board: BOARD.with(11, 'ca') }, '1 of "pq"'],
    ['three of a card', { board: BOARD.with(2, 'ck') }, '3 of "ck"'],
    ['four of a card', { board: BOARD.with(2, 'ck').with(3, 'ck') }, '4 of "ck"'],
    [
      'a pair from outside the deck',
      { board: BOARD.with(0, 'c2').with(1, 'c2') },
      'from the deck',
      '"c2"',
    ],
    ['a card in capitals', { board: BOARD.with(0, 'CK') }, /^board/, '"CK"', 'parseCard'],
    ['a board of holes', { board: Array(12) }, 'undefined'],
  ])('refuses %s, and says why', (_, options, ...parts) => {
    expectRefusal(() => createGame(options), 'invalid-option', ...parts);
  });
});
