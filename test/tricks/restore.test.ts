import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RANKS } from '../../src/cards/index.js';
import { createGame } from '../../src/index.js';
import { endRound, restoreTable, tableView } from '../../src/tricks/index.js';
import { ANY_CARD, edited, expectRefusal } from '../support/expectations.js';
import { playCards, tableInEachPhase, withStock } from '../support/tables.js';

// The stored tables have the queen above the jack, and keep that order.
const { waiting, playing, review } = tableInEachPhase(RANKS);
const TABLES = {
  waiting,
  started: playing,
  playing: playCards(playing, 'ck c7 cq e2 ea'),
  review,
  ended: endRound(review),
  stock: playCards(withStock({ trump: 'o', order: RANKS }), 'ck'),
  'stock-drawn': playCards(withStock({ trump: 'o', order: RANKS }), 'ck e7 o2'),
};

const expectInvalid = (saved, part) =>
  expect(expectRefusal(() => restoreTable(saved), 'invalid-save', part)).not.toMatch(ANY_CARD);

// The files stand for what users have stored. They must never be written again.
it.each(Object.entries(TABLES))(
  'the table "%s" opens from its file, and is written as that file is',
  (name, table) => {
    const text = readFileSync(
      new URL(`files/v${table.version}-${name}.json`, import.meta.url),
      'utf8',
    );
    expect(restoreTable(text)).toStrictEqual(table);
    expect(JSON.stringify(table)).toBe(text.trim());
  },
);

describe('restoreTable', () => {
  it('drops added keys at any depth, and a stock that an app kept in version 1', () => {
    const text = JSON.stringify(TABLES.playing).replaceAll('{', '{"_id":7,"stock":["zz"],');
    expect(restoreTable(text)).toStrictEqual(TABLES.playing);
  });

  it('opens a round of version 2 that has been played out', () => {
    const table = playCards(withStock(), 'ck c7 e7 o2 ca c2');
    expect(restoreTable(JSON.stringify(table))).toStrictEqual(table);
  });

  it('takes hands that a store has cut short or dropped as empty', () => {
    const table = withStock({ hands: [['ck'], ['c7'], []] });
    expect(restoreTable({ ...table, hands: [['ck'], ['c7']] })).toStrictEqual(table);
    expect(restoreTable({ ...waiting, hands: undefined })).toStrictEqual(waiting);
  });

  it("takes hands that Firebase's Realtime Database has made an object", () => {
    const table = playCards(withStock({ hands: [['ck'], [], ['oa']], stock: [] }), 'ck');
    expect(restoreTable({ ...table, hands: { 2: ['oa'] } })).toStrictEqual(table);
    expectInvalid({ ...table, hands: { 2: ['oa'], 3: ['e2'] } }, 'hands');
    expectInvalid({ ...table, hands: { 1: ['oa'] } }, 'player');
  });

  it.each([
    ['text that is cut off', JSON.stringify(playing).slice(0, 50), 'cut off'],
    ['too much text', JSON.stringify(playing).padEnd(16_000_001), '16000000'],
    ['bytes', Buffer.from('{}'), 'bytes'],
    ['a view', tableView(waiting, 0), 'a view'],
    ['a memory game', createGame(), 'names'],
  ])('names the cause when given %s', (_, saved, cause) => {
    expectInvalid(saved, cause);
  });

  it('tells a newer format from damage', () => {
    expectRefusal(() => restoreTable({ version: 3 }), 'unsupported-version');
  });

  it.each([
    ['playing', 'names.0', 7, 'names[0]'],
    ['playing', 'order', undefined, 'order'],
    ['playing', 'order.0', 'a', 'order'],
    ['playing', 'phase', 'review', 'phase'],
    ['playing', 'phase', 'waiting', 'hands[0]'],
    ['playing', 'round', 0, 'round'],
    ['playing', 'trump', 'E', 'trump'],
    ['playing', 'trump', 'e', 'trick[0].player'],
    ['started', 'hands.2', ['cq'], 'hands and plays'],
    ['playing', 'hands.0', [], 'hands and plays'],
    ['playing', 'hands.0', 'o2', 'hands[0]'],
    ['playing', 'hands.0.0', 'ck', 'hands and plays'],
    ['playing', 'hands.4', [], 'hands must'],
    ['playing', 'player', 3, 'player'],
    ['started', 'player', 4, 'player'],
    ['playing', 'trick.0', null, 'trick[0]'],
    ['playing', 'trick.0.card', 'zz', 'trick[0].card'],
    ['playing', 'trick.0.player', 4, 'trick[0].player'],
    ['playing', 'tricks.0', 7, 'tricks[0] must'],
    ['playing', 'tricks.0.plays', 7, 'tricks[0].plays must'],
    ['playing', 'tricks.0.winner', 0, 'tricks[0].winner'],
    ['playing', 'tricksWon.1', 0, 'tricksWon[1]'],
    ['playing', 'totals.0', '0', 'totals'],
    ['playing', 'totals', [0], 'totals'],
    ['waiting', 'trump', 'o', 'trump'],
    ['waiting', 'player', 1, 'player'],
    ['waiting', 'version', 2, 'version'],
    ['stock', 'stock', ['ca'], 'stock must share out evenly'],
    ['stock', 'stock.0', 'ck', 'stock must not repeat a card'],
    ['stock', 'follow', undefined, 'follow'],
  ])('names the field, and no card, when in "%s" %s is %j', (name, path, value, field) => {
    expectInvalid(edited(TABLES[name], path, value), field);
  });

  it('refuses a leader who sits out, a lost stock, and a stock that outlasts the hands', () => {
    expectInvalid({ ...withStock(), player: 1 }, 'player');
    expectInvalid({ ...withStock({ follow: 'always' }), stock: [] }, 'stock');
    expectInvalid(
      { ...review, version: 2, follow: 'never', stock: ['p2', 'p3', 'p4', 'p5'] },
      'stock',
    );
  });
});
