import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DECK } from '../../src/cards/index.js';
import { tableView, trickWinner } from '../../src/tricks/index.js';
import { orders, rounds, trumps } from '../support/rounds.js';

/** As it is done at a table: each card either beats the best so far or does not. */
function plainWinner(cards, trump, order) {
  const beats = (card, best) =>
    card[0] === best[0] ? order.indexOf(card[1]) > order.indexOf(best[1]) : card[0] === trump;
  return cards.indexOf(cards.reduce((best, card) => (beats(card, best) ? card : best)));
}

it('in a round every card is played once, and the tricks won add up to the hand size', () => {
  fc.assert(
    fc.property(rounds, (tables) => {
      const [{ hands }, last] = [tables[0], tables.at(-1)];
      expect(tables.findIndex((table) => table.phase === 'review')).toBe(tables.length - 1);
      const plays = last.tricks.flatMap((trick) => trick.plays);
      hands.forEach((hand, seat) => {
        const played = plays.filter((play) => play.player === seat).map((play) => play.card);
        expect(played.sort()).toEqual(hand.toSorted());
      });
      expect(last.tricksWon.reduce((a, b) => a + b)).toBe(hands[0].length);
      for (const { winner, plays: four } of last.tricks) {
        const cards = four.map((play) => play.card);
        expect(winner).toBe(four[plainWinner(cards, last.trump, last.order)].player);
      }
    }),
  );
});

it("a trick's winner agrees with a plain rule", () => {
  const anyTrick = fc.shuffledSubarray([...DECK], { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(anyTrick, trumps, orders, (cards, trump, order) => {
      expect(trickWinner(cards, { trump, order })).toBe(plainWinner(cards, trump, order));
    }),
  );
});

it("a seat's view never holds a card that is still in another hand", () => {
  fc.assert(
    fc.property(rounds, fc.nat(3), (tables, seat) => {
      for (const table of tables) {
        const text = JSON.stringify(tableView(table, seat));
        const shown = table.hands.flat().filter((card) => text.includes(`"${card}"`));
        expect(shown).toEqual(table.hands[seat]);
      }
    }),
  );
});
