import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGame, observe, restoreGame, view } from '../../src/index.js';
import {
  ANY_CARD,
  copyOf,
  edited,
  expectFrozenJson,
  expectRefusal,
} from '../support/expectations.js';
import { flip, fresh, inEachPhase, play, range } from '../support/games.js';

const VARIANT = {
  players: 3,
  turnsPerPlayer: null,
  rows: 2,
  columns: 2,
  deck: ['c2', 'o7', 'e7'],
  points: { pair: 1, suit: 0, rank: 2 },
  extraTurnOnMatch: true,
  board: ['o7', 'e7', 'e7', 'o7'],
};
const GAMES = {
  deal: fresh(),
  ...inEachPhase(),
  variant: flip(createGame(VARIANT), 0, 1, 1, 2, 3),
};

/** JSON of a game in which `change` has rewritten every object. */
const withObjects = (game, change) =>
  JSON.stringify(game, (_, part) => (part?.constructor === Object ? change(part) : part));
const isEmpty = (part) => part === null || part.length === 0;

const AS_STORED = {
  'as text': (game) => JSON.stringify(game),
  parsed: copyOf,
  'as it is': (game) => game,
  'pretty-printed, with CRLF and a byte-order mark': (game) =>
    `\ufeff${JSON.stringify(game, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
  'with keys in another order': (game) =>
    withObjects(game, (part) => Object.fromEntries(Object.entries(part).reverse())),
  'with keys added at every depth': (game) =>
    withObjects(game, (part) => ({ _id: 7, ...part, __typename: 'Game', legalMoves: [] })),
  'with nulls and empty lists dropped': (game) =>
    JSON.stringify(game, (_, part) => (isEmpty(part) ? undefined : part)),
  'with null for empty lists': (game) =>
    JSON.stringify(game, (_, part) => (isEmpty(part) ? null : part)),
};

describe.each(Object.entries(GAMES))('a save of the game "%s"', (name, game) => {
  it.each(Object.entries(AS_STORED))('restores equal and frozen %s', (_, store) => {
    const restored = restoreGame(store(game));
    expect(restored).toStrictEqual(game);
    expectFrozenJson(restored);
  });

  // The files stand for what users have stored. They must never be written again.
  it('opens from its version 1 file', () => {
    const text = readFileSync(new URL(`files/v1-${name}.json`, import.meta.url), 'utf8');
    expect(restoreGame(text)).toStrictEqual(game);
  });
});

describe('restoreGame', () => {
  const { second } = GAMES;
  const text = JSON.stringify(second);
  const expectInvalid = (saved, ...parts) =>
    expect(expectRefusal(() => restoreGame(saved), 'invalid-save', ...parts)).not.toMatch(ANY_CARD);

  it.each([
    ['null', null, 'got null'],
    ['undefined', undefined, 'got undefined'],
    ['empty text', '', 'empty'],
    ['an object stored as text', '[object Object]', 'JSON.stringify'],
    ['the word undefined', 'undefined', 'not JSON'],
    ['text that is cut off', text.slice(0, 250), 'cut off'],
    ['text that was stringified twice', JSON.stringify(text), 'got a string'],
    ['a list of games', [second], 'got a list'],
    ['a view', view(second), 'a view'],
    ['an observation', JSON.stringify(observe(second)), 'an observation'],
    ['a Buffer', Buffer.from(text), 'bytes, not text'],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer, 'bytes, not text'],
    ['an empty object', {}, 'version'],
  ])('names the cause when given %s', (_, saved, cause) => {
    expectInvalid(saved, cause);
  });

  it.each([
    ['version', '1', 'version'],
    ['version', 0, 'version'],
    ['rules', undefined, 'rules must'],
    ['rules.players', undefined, 'rules.players'],
    ['rules.turnsPerPlayer', 0, 'rules.turnsPerPlayer'],
    ['rules.rows', 3, 'rules.rows'],
    ['rules.deck', undefined, 'rules.deck'],
    ['rules.deck.0', 'ck', 'rules.deck'],
    ['rules.deck.0', 'zz', 'rules.deck'],
    ['rules.points', undefined, 'rules.points must'],
    ['rules.points.rank', undefined, 'rules.points.rank'],
    ['rules.extraTurnOnMatch', undefined, 'rules.extraTurnOnMatch'],
    ['board', undefined, 'board must'],
    ['board.7', 'ea', 'board'],
    ['board.7', 'e2', 'board'],
    ['phase', 'first', 'phase'],
    ['player', 1, 'player'],
    ['revealed', undefined, 'phase'],
    ['revealed', 4, 'revealed'],
    ['revealed', [10], 'revealed'],
    ['revealed', [1, 2, 3], 'revealed'],
    ['revealed', [{ row: 1, column: 1 }], 'revealed'],
    ['matched', [11, 10], 'matched[0]'],
    ['matched', [10, 11, 0], 'matched'],
    ['scores.1', 80, 'scores[1]'],
    ['scores.0', '50', 'scores[0]'],
    ['scores', { 0: 50, 1: 30, length: 2 }, 'scores'],
    ['turns', 'ck', 'turns must'],
    ['turns.1', null, 'turns[1] must'],
    ['turns.1.positions', [0], 'turns[1].positions'],
    ['turns.1.positions', [0, 0], 'turns[1].positions'],
    ['turns.1.positions', [0, 10], 'turns[1].positions'],
    ['turns.1.positions', [0, 'endTurn'], 'turns[1].positions'],
    ['turns.1.player', 0, 'turns[1].player'],
    ['turns.1.kind', 'rank', 'turns[1].kind'],
    ['turns.0.points', 500, 'turns[0].points'],
  ])('names the field, and no card, when %s is %j', (path, value, field) => {
    expectInvalid(edited(second, path, value), field);
  });

  it('refuses a turn played after the end', () => {
    expectInvalid(edited(GAMES.over, 'turns.7', GAMES.over.turns[1]), 'turns[7]');
  });

  it('tells a newer format from damage, whatever else it holds', () => {
    expectRefusal(() => restoreGame({ version: 2 }), 'unsupported-version', 'version 2');
  });

  it('takes text of 16 million characters, and refuses more unread', () => {
    expect(restoreGame(text.padEnd(16_000_000))).toEqual(second);
    expectInvalid(text.padEnd(16_000_001), '16000000');
  });

  it('refuses more turns than the rules allow, before it looks at one', () => {
    expectInvalid({ ...second, turns: Array(11) }, 'turns must be no more than the rules allow');
    const extra = fresh({ extraTurnOnMatch: true });
    expectInvalid({ ...extra, turns: Array(17) }, 'no more than the rules allow');
  });

  it('refuses over 10 million turns unread, even with no turn limit', () => {
    const endless = fresh({ turnsPerPlayer: null });
    expectInvalid({ ...endless, turns: Array(10_000_001) }, 'turns must be at most');
    expectInvalid({ ...endless, turns: Array(10_000_000) }, 'turns[0]');
  });

  it('takes the most turns that the rules allow', () => {
    const misses = range(9).flatMap(() => [0, 2]);
    const longest = play(fresh({ extraTurnOnMatch: true }), ...misses, ...range(12));
    for (const game of [longest, play(fresh(), ...misses, 0, 2)]) {
      expect(restoreGame(JSON.stringify(game))).toEqual(game);
    }
  });

  it('opens a game of 60,000 turns', () => {
    const turns = range(60_000).map((at) => ({ ...second.turns[1], player: at % 2 }));
    const save = { ...fresh({ turnsPerPlayer: null }), turns, scores: [900_000, 900_000] };
    expect(JSON.stringify(restoreGame(save))).toBe(JSON.stringify(save));
  });

  it('survives deep nesting, cycles and __proto__', () => {
    const deep = '['.repeat(200_000) + ']'.repeat(200_000);
    expectInvalid(deep);
    expect(restoreGame(`{"extra":${deep},${text.slice(1)}`)).toEqual(second);

    const cyclic = copyOf(second);
    cyclic.rules.self = cyclic;
    expect(restoreGame(cyclic)).toStrictEqual(second);
    cyclic.scores[0] = cyclic.scores;
    expectInvalid(cyclic, 'scores');

    const polluting = text.replaceAll('{', '{"__proto__":{"polluted":true},');
    expect(restoreGame(polluting)).toStrictEqual(second);
    expect(restoreGame(polluting).rules.polluted).toBeUndefined();
    expect({}.polluted).toBeUndefined();
  });
});
