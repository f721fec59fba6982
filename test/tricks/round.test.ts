import { describe, expect, it } from 'vitest';
import { DECK } from '../../src/cards/index.js';
import { createTable, endRound, legalCards, playCard, startRound } from '../../src/tricks/index.js';
import { copyOf, expectRefusal } from '../support/expectations.js';
import { HANDS, playCards, tableInEachPhase, withStock } from '../support/tables.js';

const { waiting, playing, review } = tableInEachPhase();

describe('startRound', () => {
  it('takes a copy of the hands, a trump and a leader', () => {
    const hands = copyOf(HANDS);
    const table = startRound(waiting, { hands, trump: 'o', leader: 3 });
    hands[0].pop();
    const changes = { phase: 'playing', round: 1, hands: HANDS, trump: 'o', player: 3 };
    expect(table).toStrictEqual({ ...waiting, ...changes });
  });

  it('passes the default lead round the table, whoever led before', () => {
    const hands = [['c2'], ['c3'], ['c4'], ['c5']];
    let table = waiting;
    for (const [round, leader] of [undefined, 3, undefined, 0, undefined].entries()) {
      expect(table.player).toBe(round % 4);
      table = startRound(table, { hands, leader });
      expect(table.player).toBe(leader ?? round % 4);
      while (table.phase === 'playing') table = playCard(table, legalCards(table)[0]);
      table = endRound(table);
    }
    expect(table).toMatchObject({ round: 5, totals: [0, 0, 0, 5] });
  });

  it.each([
    ['no options', undefined, 'hands'],
    ['three hands for four seats', { hands: HANDS.slice(1) }, 'hands'],
    ['four empty hands', { hands: [[], [], [], []] }, 'not all empty'],
    ['a hand too large', { hands: HANDS.with(0, [...DECK, 'ca']) }, /hands\[0].*0 to 40/],
    ['unequal hands', { hands: HANDS.with(3, ['e2']) }, /^hands.* 2, 2, 2, 1/],
    ['a card dealt twice', { hands: HANDS.with(3, ['e2', 'ck']) }, /^hands.* "ck" twice/],
    ['a label for a card', { hands: HANDS.with(3, ['e2', 'K♣']) }, 'parseCard'],
    ['a card for a trump', { hands: HANDS, trump: 'ea' }, 'trump'],
    ['a leader with no seat', { hands: HANDS, leader: 4 }, 'leader'],
    ['a leader who sits out', { hands: HANDS.with(2, []), leader: 2 }, /sits out.*leader/],
    [
      'a stock that does not share out',
      { hands: HANDS, stock: ['p2', 'p3'] },
      /^stock.*evenly among the 4/,
    ],
    [
      'a stock with a card from a hand',
      { hands: HANDS, stock: ['p2', 'p3', 'p4', 'ck'] },
      /^stock.*"ck" twice/,
    ],
    ['a null stock', { hands: HANDS, stock: null }, /^stock/],
    ['an unknown duty to follow', { hands: HANDS, follow: true }, /^follow.*after-stock/],
    ['a misspelt option', { hands: HANDS, lead: 1 }, '"lead"'],
  ])('refuses %s', (_, options, part) => {
    expectRefusal(() => startRound(waiting, options), 'invalid-option', part);
  });
});

describe('playCard', () => {
  it('refuses a card that the seat does not hold, and what is no card', () => {
    expectRefusal(() => playCard(playing, 'c7'), 'not-in-hand', '"c7"');
    expectRefusal(() => playCard(playing, 'CK'), 'invalid-card');
  });

  it('settles the trick on the fourth card, and its winner leads', () => {
    const plays = ['ck', 'c7', 'cq', 'e2'].map((card, player) => ({ player, card }));
    expect(playCards(playing, 'ck c7 cq e2')).toStrictEqual({
      ...playing,
      hands: [['o2'], ['ea'], ['o3'], ['o4']],
      player: 1,
      tricks: [{ winner: 1, plays }],
      tricksWon: [0, 1, 0, 0],
    });
  });

  it("settles it by the round's trump and the table's order", () => {
    const trumped = startRound(waiting, { hands: HANDS, trump: 'e' });
    expect(playCards(trumped, 'ck c7 cq e2').player).toBe(3);
    const reversed = startRound(createTable({ order: [...'a7kqj65432'] }), { hands: HANDS });
    expect(playCards(reversed, 'ck c7 cq e2').player).toBe(2);
  });

  it('has no legal card outside a round', () => {
    expect([legalCards(waiting), legalCards(review)]).toEqual([[], []]);
  });
});

describe('a seat with an empty hand', () => {
  it('sits the round out, and tricks have a card fewer', () => {
    const table = playCards(startRound(waiting, { hands: HANDS.with(1, []) }), 'ck cq e2');
    expect(table.tricks[0].plays.map((play) => play.player)).toEqual([0, 2, 3]);
    expect(table).toMatchObject({ version: 1, player: 0 });
  });

  it('passes the default lead to the next seat in play', () => {
    expect(startRound(waiting, { hands: HANDS.with(0, []).with(1, []) }).player).toBe(2);
    expect(startRound({ ...waiting, player: 3 }, { hands: HANDS.with(3, []) }).player).toBe(0);
  });
});

describe('a stock', () => {
  it('gives each seat in play a card after a trick, the winner first', () => {
    const table = playCards(withStock(), 'ck c7');
    expect(table).toMatchObject({ player: 2, hands: [['o2', 'c2'], [], ['e7', 'ca']], stock: [] });
  });

  it('makes the table version 2 until the round is ended, as another duty to follow does', () => {
    const played = playCards(withStock(), 'ck c7 e7 o2 ca c2');
    expect(played).toMatchObject({ version: 2, phase: 'review', stock: [], follow: 'after-stock' });
    expect(Object.keys(endRound(played))).toEqual(Object.keys(waiting));
    expect(endRound(played).version).toBe(1);
    expect(withStock({ stock: undefined })).toMatchObject({ version: 2, stock: [] });
    expect(withStock({ follow: undefined })).toMatchObject({ version: 2, follow: 'always' });
    expect(startRound(waiting, { hands: HANDS, stock: [], follow: 'always' })).toStrictEqual(
      playing,
    );
  });
});

describe('endRound', () => {
  it('gives a point a trick, and clears the round', () => {
    expect(review).toMatchObject({ phase: 'review', player: 1, tricksWon: [0, 2, 0, 0] });
    const cleared = { ...waiting, round: 1, player: 1, totals: [0, 2, 0, 0] };
    expect(endRound({ ...review, trump: 'e' })).toStrictEqual(cleared);
  });

  it('adds the points given, negative too', () => {
    const { totals } = endRound({ ...review, totals: [1, 2, 3, 4] }, [-5, 0, 1e9, -1e9]);
    expect(totals).toEqual([-4, 2, 1e9 + 3, 4 - 1e9]);
  });

  it.each([[null], [[1, 2, 3]], [[1, 2, 3, 0.5]], [[1, 2, 3, '4']], [[0, 0, 0, 1e9 + 1]]])(
    'refuses the points %j',
    (points) => {
      expectRefusal(() => endRound(review, points), 'invalid-option', 'points');
    },
  );
});

it.each([
  ['starting a round within one', () => startRound(playing, {}), 'call playCard'],
  ['starting a round before the last is ended', () => startRound(review, {}), 'call endRound'],
  ['playing between rounds', () => playCard(waiting, 'zz'), 'call startRound'],
  ['playing after the last trick', () => playCard(review, 'ck'), 'call endRound'],
  ['ending a round early', () => endRound(playing), 'call playCard'],
  ['ending a round twice', () => endRound(endRound(review)), 'call startRound'],
])('%s is the wrong phase', (_, call, advice) => {
  expectRefusal(call, 'wrong-phase', advice);
});
