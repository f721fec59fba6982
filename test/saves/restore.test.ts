import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  createConcentration,
  createGame,
  observe,
  restoreGame,
  skipTurn,
  view,
} from '../../src/index.js';
import {
  ANY_CARD,
  copyOf,
  edited,
  expectFrozenJson,
  expectRefusal,
  withoutEmpties,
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
const WORDS = createConcentration({ faces: ['🐙', '🦊', ['dog', 'cão']], seed: 1 });
const SUMS = {
  faces: [
    ['2 + 3', 5],
    ['1 + 4', '5 '],
    ['3 + 3', 6],
  ],
  sharedFaces: true,
  layout: [0, 0, 1, 1, 2, 2],
};
const GAMES = {
  deal: fresh(),
  ...inEachPhase(),
  variant: flip(createGame(VARIANT), 0, 1, 1, 2, 3),
  skips: flip(skipTurn(skipTurn(flip(play(skipTurn(fresh()), 10, 11), 4))), 0),
  'ended-by-skip': skipTurn(play(fresh({ turnsPerPlayer: 1 }), 0, 2)),
  faces: WORDS,
  'faces-and-skips': flip(skipTurn(play(WORDS, 2, 3, 5)), 0, 4),
  'first-player': flip(fresh({ players: 3, firstPlayer: 2 }), 10, 11, 0),
  'shared-faces': flip(createConcentration(SUMS), 0, 2, 1),
  everything: flip(skipTurn(play(createConcentration({ ...SUMS, firstPlayer: 1 }), 1, 3, 4)), 0, 5),
};

/** JSON of a game in which `change` has rewritten every object. */
const withObjects = (game, change) =>
  JSON.stringify(game, (_, part) => (part?.constructor === Object ? change(part) : part));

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
  'with nulls and empty lists dropped': (game) => withoutEmpties(game),
  'with null for empty lists': (game) => withoutEmpties(game, null),
};

describe.each(Object.entries(GAMES))('a save of the game "%s"', (name, game) => {
  it.each(Object.entries(AS_STORED))('restores equal and frozen %s', (_, store) => {
    const restored = restoreGame(store(game));
    expect(restored).toStrictEqual(game);
    expectFrozenJson(restored);
  });

  // The files stand for what users have stored. They must never be written again.
  it(`opens from its version ${game.version} file, and is written as that file is`, () => {
    const text = readFileSync(
      new URL(`files/v${game.version}-${name}.json`, import.meta.url),
      'utf8',
    );
    expect(restoreGame(text)).toStrictEqual(game);
    expect(JSON.stringify(game)).toBe(text.trim());
  });
});

it.each([2, 3])(
  'a save of version %d opens whole with look-alikes on different cards',
  (version) => {
    const text = readFileSync(
      new URL(`files/v${version}-look-alikes.json`, import.meta.url),
      'utf8',
    );
    expect(JSON.stringify(restoreGame(text))).toBe(text.trim());
  },
);

it('a save with faces that differ only by direction marks opens whole, and plays on', () => {
  const text = readFileSync(new URL('files/v2-direction-marks.json', import.meta.url), 'utf8');
  expect(JSON.stringify(restoreGame(text))).toBe(text.trim());
  const ended = play(restoreGame(text), 0, 4, 1, 5, 2, 6, 3, 7);
  expect([ended.phase, ended.scores]).toEqual(['over', [0, 4]]);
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
    ['text that was stringified twice', JSON.stringify(text), 'stringified twice'],
    ['a string in JSON', '"saved"', 'got a string'],
    ['a list of games', [second], 'got an array'],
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

  it.each([
    ['skips', 'none', 'skips must'],
    ['skips', undefined, 'player'],
    ['skips.0', null, 'skips[0] must'],
    ['skips.0.player', 1, 'skips[0].player'],
    ['skips.0.after', '1', 'skips[0].after'],
    ['skips.0.after', 2, 'skips'],
    ['skips.0.revealed', [0, 1], 'skips[0].revealed'],
    ['skips.0.revealed', [2], 'skips[0] must be legal'],
    ['rules.points.suit', 30, 'rules.points'],
    ['rules.points.rank', 20, 'rules.points'],
    ['faces', 'six of', 'faces must'],
    ['faces', ['🐙', '🐙'], 'faces must be an array of 6'],
    ['faces.1', '', 'faces[1]'],
    ['faces.1', null, 'faces[1]'],
    ['faces.1', 'dog', 'used twice'],
  ])('names the field, and no face, when %s is %j in version 2', (path, value, field) => {
    const save = edited(GAMES['faces-and-skips'], path, value);
    expect(expectRefusal(() => restoreGame(save), 'invalid-save', field)).not.toMatch(/dog|🐙/);
  });

  it.each([
    ['firstPlayer', 2, 'firstPlayer'],
    ['firstPlayer', '1', 'firstPlayer'],
    ['firstPlayer', undefined, 'player'],
    ['sharedFaces', 'yes', 'sharedFaces'],
    ['sharedFaces', undefined, 'board'],
    ['version', 2, 'board'],
    ['board.0', 'ck', 'an even number'],
    ['faces', undefined, 'faces'],
    ['faces.5', '5', 'used twice'],
  ])('names the field when %s is %j in version 3', (path, value, field) => {
    expectInvalid(edited(GAMES.everything, path, value), field);
  });

  it('names a fault in one sentence, without the value', () => {
    const messageOf = (save) => expectRefusal(() => restoreGame(save), 'invalid-save');
    expect(
      [edited(second, 'rules.players', 9), edited(WORDS, 'faces.1', '')].map(messageOf),
    ).toEqual([
      'The save is damaged: rules.players must be a whole number from 1 to 8.',
      'The save is damaged: faces[1] must not be empty.',
    ]);
  });

  it('stores no negative zero, which JSON would lose', () => {
    expectFrozenJson(restoreGame({ ...flip(fresh(), 0), revealed: [-0] }));
  });

  it('refuses version 3 without a field that needs it', () => {
    expectInvalid({ ...WORDS, version: 3 }, 'firstPlayer or sharedFaces');
    expectInvalid({ ...WORDS, version: 3, firstPlayer: 0 }, 'firstPlayer');
    expectInvalid({ ...WORDS, version: 3, sharedFaces: false }, 'sharedFaces');
  });

  it('restores version 3 without the defaults that a schema added', () => {
    const shared = createConcentration({ faces: ['a', 'a'], sharedFaces: true });
    const passed = fresh({ firstPlayer: 1 });
    expect(restoreGame({ ...shared, firstPlayer: 0 })).toStrictEqual(shared);
    expect(restoreGame({ ...passed, sharedFaces: false })).toStrictEqual(passed);
  });

  it('refuses version 2 with neither skips nor faces', () => {
    expectInvalid({ ...second, version: 2 }, 'skips or faces');
    expectInvalid({ ...second, version: 2, skips: [], faces: null }, 'skips or faces');
  });

  it('refuses a skip after the end, and more skips than the rules allow', () => {
    const skips = [{ player: 0, after: 7, revealed: [] }];
    expectInvalid({ ...GAMES.over, version: 2, skips }, 'skips[0] must be legal');
    expectInvalid({ ...second, version: 2, skips: Array(9) }, 'turns and skips must be no more');
  });

  it('opens a game with as many skips as faces', () => {
    const game = range(6).reduce((state) => skipTurn(state), WORDS);
    expect(restoreGame(JSON.stringify(game))).toStrictEqual(game);
  });

  it('refuses a turn played after the end', () => {
    expectInvalid(edited(GAMES.over, 'turns.7', GAMES.over.turns[1]), 'turns[7]');
  });

  it('tells a newer format from damage, whatever else it holds', () => {
    expectRefusal(() => restoreGame({ version: 4 }), 'unsupported-version', 'version 4');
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
