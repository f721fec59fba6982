import { describe, expect, it } from 'vitest';
import { DECK } from '../../src/cards/index.js';
import { createTable, endRound, legalCards, playCard, startRound } from '../../src/tricks/index.js';
import { copyOf, expectRefusal } from '../support/expectations.js';
import { HANDS, playCards, tableInEachPhase } from '../support/tables.js';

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
    ['four empty hands', { hands: [[], [], [], []] }, /hands.* 1 to 10/],
    ['a hand too large', { hands: HANDS.with(0, DECK.slice(0, 11)) }, '1 to 10'],
    ['unequal hands', { hands: HANDS.with(3, ['e2']) }, /^hands.* 2, 2, 2, 1/],
    ['a card dealt twice', { hands: HANDS.with(3, ['e2', 'ck']) }, /^hands.* "ck" twice/],
    ['a label for a card', { hands: HANDS.with(3, ['e2', 'K♣']) }, 'parseCard'],
    ['a card for a trump', { hands: HANDS, trump: 'ea' }, 'trump'],
    ['a leader with no seat', { hands: HANDS, leader: 4 }, 'leader'],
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
  ['starting a round within one', () => startRound(playing, {}), 'Call playCard'],
  ['starting a round before the last is ended', () => startRound(review, {}), 'Call endRound'],
  ['playing between rounds', () => playCard(waiting, 'zz'), 'Call startRound'],
  ['playing after the last trick', () => playCard(review, 'ck'), 'Call endRound'],
  ['ending a round early', () => endRound(playing), 'Call playCard'],
  ['ending a round twice', () => endRound(endRound(review)), 'Call startRound'],
])('%s is the wrong phase', (_, call, advice) => {
  expectRefusal(call, 'wrong-phase', advice);
});
