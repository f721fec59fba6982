import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DECK } from '../../src/cards/index.js';
import { legalCards, restoreTable, tableView, trickWinner } from '../../src/tricks/index.js';
import { expectFrozenJson, withoutEmpties } from '../support/expectations.js';
import { anyTable, orders, rounds, trumps } from '../support/rounds.js';
import { reused } from '../support/reuse.js';

const [anyRound, anyReachable] = [rounds, anyTable].map(reused);

/** As it is done at a table: each card either beats the best so far or does not. */
function plainWinner(cards, trump, order) {
  const beats = (card, best) =>
    card[0] === best[0] ? order.indexOf(card[1]) > order.indexOf(best[1]) : card[0] === trump;
  return cards.indexOf(cards.reduce((best, card) => (beats(card, best) ? card : best)));
}

it('in a round every card is played once, and each trick is won by somebody', () => {
  fc.assert(
    fc.property(anyRound, ({ options: { hands, stock }, tables }) => {
      const { phase, tricks, tricksWon } = tables.at(-1);
      expect(phase).toBe('review');
      const played = tricks.flatMap((trick) => trick.plays).map((play) => play.card);
      expect(played.sort()).toEqual([...hands.flat(), ...stock].sort());
      expect(tricksWon).toEqual(
        hands.map((_, seat) => tricks.filter(({ winner }) => winner === seat).length),
      );
    }),
  );
});

it('turns, legal cards, winners and draws agree with a plain model', () => {
  fc.assert(
    fc.property(anyRound, ({ options, order, tables }) => {
      const { hands, stock, trump, follow, leader } = structuredClone(options);
      const ring = [...hands.keys()].filter((seat) => hands[seat].length > 0);
      const turnTo = (seat) => ring.push(...ring.splice(0, ring.indexOf(seat)));
      let at = 0;
      for (turnTo(leader); hands[ring[0]].length > 0;) {
        const cards = [];
        for (const seat of ring) {
          const [table, next] = [tables[at], tables[++at]];
          expect([table.player, table.hands]).toEqual([seat, hands]);
          const isBound = follow === 'always' || (follow === 'after-stock' && stock.length === 0);
          const ofSuit = hands[seat].filter((card) => card[0] === cards[0]?.[0]);
          expect(legalCards(table)).toEqual(isBound && ofSuit.length > 0 ? ofSuit : hands[seat]);
          const { card } = next.trick.at(-1) ?? next.tricks.at(-1).plays.at(-1);
          cards.push(...hands[seat].splice(hands[seat].indexOf(card), 1));
        }
        turnTo(ring[plainWinner(cards, trump, order)]);
        expect(tables[at].tricks.at(-1).winner).toBe(ring[0]);
        for (const seat of ring) hands[seat].push(...stock.splice(0, 1));
      }
      expect(at).toBe(tables.length - 1);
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

it("no view, not even a spectator's, holds a card from another hand or from the stock", () => {
  fc.assert(
    fc.property(anyReachable, (table) => {
      const secret = [...table.hands.flat(), ...(table.stock ?? [])];
      for (const seat of [null, ...table.names.keys()]) {
        const shown = tableView(table, seat);
        const text = JSON.stringify(shown);
        expect(secret.filter((card) => text.includes(`"${card}"`))).toEqual(
          table.hands[seat] ?? [],
        );
        expect(shown.legalCards).toEqual(seat === table.player ? legalCards(table) : []);
        expect(shown.stockSize).toBe(table.stock?.length ?? 0);
      }
    }),
  );
});

it('any reachable table survives JSON and restoreTable, also without its nulls and empty lists', () => {
  fc.assert(
    fc.property(anyReachable, (table) => {
      for (const text of [
        JSON.stringify(table),
        withoutEmpties(table),
        withoutEmpties(table, null),
      ]) {
        expect(JSON.stringify(restoreTable(text))).toBe(JSON.stringify(table));
        expectFrozenJson(restoreTable(text));
      }
    }),
  );
});

/** Firebase drops nulls and empty lists, and a list that is then mostly gaps becomes an object. */
function throughFirebase(value) {
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value)
    .map(([key, part]) => [key, throughFirebase(part)])
    .filter(([, part]) => part !== null);
  if (kept.length === 0) return null;
  const isDense = Array.isArray(value) && 2 * kept.length > Number(kept.at(-1)[0]) + 1;
  return Object.assign(isDense ? [] : {}, Object.fromEntries(kept));
}

it("any table of a round survives Firebase's Realtime Database", () => {
  fc.assert(
    fc.property(anyRound, ({ tables }) => {
      for (const table of tables.slice(-4))
        expect(restoreTable(throughFirebase(table))).toStrictEqual(table);
    }),
  );
});
