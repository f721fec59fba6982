import { describe, expect, it } from 'vitest';
import { DECK } from '../../src/cards/index.js';
import { createGame, DEFAULT_RULES } from '../../src/index.js';
import { expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { BOARD, fresh } from '../support/games.js';

const STANDARD = {
  players: 2,
  turnsPerPlayer: 5,
  rows: 4,
  columns: 3,
  deck: 'ca ck cq cj oa ok oq oj pa pk pq pj ea ek eq ej'.split(' '),
  points: { pair: 50, suit: 30, rank: 20 },
  extraTurnOnMatch: false,
};

describe('createGame', () => {
  it('is Memória de Baralho when given no options', () => {
    expect(DEFAULT_RULES).toStrictEqual(STANDARD);
    expectFrozenJson(DEFAULT_RULES);
    expect(createGame().rules).toStrictEqual(STANDARD);
  });

  it('shares the standard rules rather than copying them', () => {
    expect(createGame({ seed: 1, players: undefined }).rules).toBe(DEFAULT_RULES);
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
    { players: 1 },
    { players: 8 },
    { turnsPerPlayer: 1 },
    { turnsPerPlayer: 1000 },
    { turnsPerPlayer: null },
    { rows: 2 },
    { columns: 8 },
    { rows: 1, columns: 2, deck: ['c2'] },
    { rows: 80, columns: 1, deck: DECK },
    { rows: 1, columns: 80, deck: DECK },
    { points: { pair: 0, suit: 1_000_000, rank: 1 } },
    { extraTurnOnMatch: true },
  ])('changes only the rules given: case %#', (rules) => {
    const game = createGame(rules);
    expect(game.rules).toStrictEqual({ ...STANDARD, ...rules });
    expectFrozenJson(game);
  });

  it.each(['pair', 'suit', 'rank'])('changes the points for a %s alone', (kind) => {
    const { points } = createGame({ points: { [kind]: 7 } }).rules;
    expect(points).toEqual({ ...STANDARD.points, [kind]: 7 });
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
    [{ colums: 4 }, 'key of options', '"colums"', 'columns, deck', 'seed, rng, board'],
    [{ points: { par: 5 } }, '"par"', 'pair, suit, rank'],
    [null, 'null'],
    [[], 'list'],
    [new Map([['players', 3]]), 'plain object'],
    [{ players: '2' }, 'players', 'string'],
    [{ players: 0 }, 'players', '1 to 8'],
    [{ players: 9 }, 'players'],
    [{ players: null }, 'players'],
    [{ turnsPerPlayer: 0 }, 'turnsPerPlayer', 'null'],
    [{ turnsPerPlayer: 1001 }, 'turnsPerPlayer'],
    [{ turnsPerPlayer: Infinity }, 'turnsPerPlayer'],
    [{ rows: 1e9 }, 'rows'],
    [{ columns: 1.5 }, 'columns'],
    [{ rows: 3, columns: 3 }, 'even', '9 places'],
    [{ rows: 6, columns: 6 }, 'at most 32', '36 places'],
    [{ deck: [] }, 'deck'],
    [{ deck: Array(2 ** 32 - 1) }, 'deck'],
    [{ deck: [...DECK.slice(0, 6), 'ca'] }, 'deck', '"ca" twice'],
    [{ deck: ['K♣'] }, 'deck', '"K♣"', 'parseCard'],
    [{ points: null }, 'points'],
    [{ points: { pair: -1 } }, 'points.pair'],
    [{ points: { suit: 1_000_001 } }, 'points.suit'],
    [{ points: { rank: 0.5 } }, 'points.rank'],
    [{ extraTurnOnMatch: 1 }, 'extraTurnOnMatch'],
    [{ seed: null }, 'seed'],
    [{ seed: 1, rng: Math.random }, 'seed', 'rng'],
    [{ board: BOARD, seed: 0 }, 'board', 'seed'],
    [{ board: BOARD, rng: Math.random }, 'board', 'rng'],
    [{ board: BOARD.slice(2) }, 'board', 'list of 12', 'list of 10'],
    [{ board: BOARD.join(' ') }, 'board'],
    [{ board: BOARD.with(0, 'ca') }, 'board', '1 of "ca"'],
    [{ board: BOARD.with(11, 'ca') }, '1 of "pq"'],
    [{ board: BOARD.with(2, 'ck') }, '3 of "ck"'],
    [{ board: BOARD.with(2, 'ck').with(3, 'ck') }, '4 of "ck"'],
    [{ board: BOARD.with(0, 'c2').with(1, 'c2') }, 'from the deck', '"c2"'],
    [{ board: BOARD.with(0, 'CK') }, /^board/, '"CK"', 'parseCard'],
    [{ board: Array(12) }, 'undefined'],
  ])('refuses bad options and says why: case %#', (options, ...parts) => {
    expectRefusal(() => createGame(options), 'invalid-option', ...parts);
  });
});
