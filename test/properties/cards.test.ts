import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as cards from '../../src/cards/index.js';
import { anyRng } from '../support/arbitraries.js';

const { cardLabel, cardName, deal, DECK, parseCard, parseCards, shuffle } = cards;
const PRINTERS = [
  (card) => card,
  cardLabel,
  (card) => cardName(card),
  (card) => cardName(card, 'pt'),
];

it('each spelling that we print parses back to its card', () => {
  for (const print of PRINTERS) expect(DECK.map(print).map(parseCard)).toEqual(DECK);
});

it('a list parses back in any mix of spellings, letter case, accents and separators', () => {
  const typed = fc.record({
    card: fc.constantFrom(...DECK),
    print: fc.constantFrom(...PRINTERS),
    retype: fc.constantFrom(
      (text) => text,
      (text) => text.toUpperCase(),
      (text) => text.toLowerCase().normalize('NFD'),
      (text) => text.replace('á', 'a').replaceAll(' ', '\u00a0 '),
    ),
    separator: fc.constantFrom(' ', ', ', ';', '\t', '\n', '\r\n'),
  });
  fc.assert(
    fc.property(fc.array(typed), (list) => {
      const text = list.map((item) => item.retype(item.print(item.card)) + item.separator).join('');
      expect(parseCards(text)).toEqual(list.map((item) => item.card));
    }),
  );
});

it('shuffling and dealing neither lose nor repeat a card', () => {
  const piles = fc.shuffledSubarray([...DECK]);
  fc.assert(
    fc.property(piles, anyRng, fc.integer({ min: 1, max: 8 }), fc.nat(), (pile, rng, count, n) => {
      const size = n % (Math.floor(pile.length / count) + 1);
      const { hands, stock } = deal(shuffle(pile, rng), { hands: count, size });
      expect(hands.map((hand) => hand.length)).toEqual(Array(count).fill(size));
      expect([...hands.flat(), ...stock].sort()).toEqual(pile.toSorted());
    }),
  );
});
