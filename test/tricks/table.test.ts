import { describe, expect, it } from 'vitest';
import { RANKS } from '../../src/cards/index.js';
import * as tricks from '../../src/tricks/index.js';
import { copyOf, edited, expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { HANDS, playCards, tableInEachPhase, withStock } from '../support/tables.js';

const { createTable, legalCards, tableView } = tricks;
const { waiting, playing } = tableInEachPhase();

describe('createTable', () => {
  it('waits for the first round', () => {
    expectFrozenJson(waiting);
    expect(waiting).toStrictEqual({
      version: 1,
      names: ['Player 1', 'Player 2', 'Player 3', 'Player 4'],
      order: [...'23456qjk7a'],
      phase: 'waiting',
      round: 0,
      trump: null,
      hands: [[], [], [], []],
      player: 0,
      trick: [],
      tricks: [],
      tricksWon: [0, 0, 0, 0],
      totals: [0, 0, 0, 0],
    });
  });

  it.each([2, 6])('has %d seats if given so many names, with their starting points', (seats) => {
    const [names, totals] = [[...'abcdef'].slice(0, seats), [20, -5, 0, 1, 2, 3].slice(0, seats)];
    expect(createTable({ names, totals })).toMatchObject({ totals, hands: Array(seats).fill([]) });
  });

  it.each([
    ['the jack above the queen, as Sueca does', undefined, [0, 1]],
    ['the queen above the jack with the order RANKS', RANKS, [1, 0]],
  ])('ranks %s', (_, order, tricksWon) => {
    const table = createTable({ names: ['Ana', 'Rui'], order });
    const started = tricks.startRound(table, { hands: [['cq'], ['cj']] });
    expect(playCards(started, 'cq cj').tricksWon).toEqual(tricksWon);
  });

  it('keeps names and an order as given, in copies of its own', () => {
    const options = { names: [' Zé ', '<b>', '', ''], order: [...'a7kjq65432'] };
    const expected = copyOf(options);
    const table = createTable(options);
    options.names.pop();
    options.order.pop();
    expect(table).toMatchObject(expected);
  });

  it.each([
    [{ names: ['a'] }, 'names must be an array of 2 to 6'],
    [{ names: [...'abcdefg'] }, 'names'],
    [{ names: null }, 'names'],
    [{ totals: [20, 20] }, 'totals must be an array of 4'],
    [{ totals: [0, 0, 0, 0.5] }, 'totals[3]'],
    [{ names: ['a', 'b', 'c', 4] }, 'name'],
    [{ order: null }, 'order'],
    [{ trump: 'e' }, '"trump"'],
  ])('refuses %j', (options, part) => {
    expectRefusal(() => createTable(options), 'invalid-option', part);
  });
});

describe('tableView', () => {
  it("has one seat's hand and the sizes in place of the hands, and nothing that an app added", () => {
    const table = playCards(playing, 'ck');
    expect(tableView({ ...table, dealt: HANDS }, 3)).toStrictEqual({
      ...edited(table, 'hands', undefined),
      hand: ['e2', 'o4'],
      handSizes: [1, 2, 2, 2],
      legalCards: [],
      stockSize: 0,
    });
  });

  it('gives a spectator no hand, and shows the size of the stock and the duty to follow', () => {
    const shown = { hand: [], legalCards: [], stockSize: 2, follow: 'after-stock' };
    expect(tableView(withStock(), null)).toMatchObject(shown);
  });

  it.each([-1, 4, '0', undefined])('refuses the seat %j', (seat) => {
    expectRefusal(() => tableView(playing, seat), 'invalid-option', 'seat');
  });
});

describe('a key that an app added', () => {
  it('is dropped, at any depth', () => {
    for (const table of [playCards(playing, 'ck c7 cq e2 ea'), withStock()]) {
      const copy = JSON.parse(JSON.stringify(table).replaceAll('{', '{"bids":[2],'));
      const [card] = legalCards(table);
      expect(JSON.stringify(playCards(copy, card))).toBe(JSON.stringify(playCards(table, card)));
    }
  });

  it('is dropped from a table of version 1 even if it is named stock or follow', () => {
    const own = { ...playing, stock: ['ca', 'c3', 'c4', 'c5'], follow: 'never' };
    expect(playCards(own, 'ck')).toStrictEqual(playCards(playing, 'ck'));
  });
});

describe('what is no table', () => {
  it.each(['startRound', 'legalCards', 'playCard', 'endRound', 'tableView'])(
    'is refused by %s',
    (name) => {
      for (const state of [undefined, null, {}, tableView(playing, 0)]) {
        expectRefusal(() => tricks[name](state), 'invalid-state');
      }
    },
  );

  it.each([
    ['version', 2],
    ['version', 3],
    ['names', ['a', 'b']],
    ['names.0', 1],
    ['order', Array(10)],
    ['order', []],
    ['order', [...'23456jqk7aa']],
    ['order.0', 'a'],
    ['trump', 'E'],
    ['phase', 'toString'],
    ['round', '1'],
    ['hands', HANDS.slice(1)],
    ['hands.2.0', 'zz'],
    ['player', 4],
    ['trick.0', null],
    ['trick.0.player', 4],
    ['trick.0.card', 'zz'],
    ['tricks', Array(1)],
    ['tricks', [{ winner: 4, plays: [] }]],
    ['tricks', [{ winner: 0, plays: ['ck'] }]],
    ['tricksWon.0', '0'],
    ['totals', [0]],
    ['totals.3', null],
  ])('includes one whose %s is %j', (path, value) => {
    const damaged = edited(playCards(playing, 'ck'), path, value);
    expectRefusal(() => legalCards(damaged), 'invalid-state');
  });

  it.each([
    ['version', 3],
    ['stock', 'ca'],
    ['stock.0', 'zz'],
    ['follow', 'sometimes'],
  ])('includes one of version 2 whose %s is %j', (path, value) => {
    expectRefusal(() => legalCards(edited(withStock(), path, value)), 'invalid-state');
  });
});
