import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as cards from '../../src/cards/index.js';
import { anyRng } from '../support/arbitraries.js';
import { forAny } from '../support/cases.js';
import { outcomeOf } from '../support/expectations.js';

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

// Each rank's names, with the articles that go before them. An ace can look like an article, so the
// `ambiguous` words may be refused. Of the two `examples`, one is read and one refused.
const LANGUAGES = {
  pt: {
    ambiguous: /(?<!\bo )\bas\b(?! de)/i,
    examples: ['o ás e o 7 de copas', 'as e 7 de copas'],
    and: 'e',
    suits: { c: 'de copas', o: 'de ouros', p: 'de paus', e: 'de espadas' },
    ranks: {
      a: ['o ás', 'o A'],
      7: ['a bisca', 'o sete', 'o 7'],
      k: ['o rei', 'um rei', 'o K'],
      q: ['a dama'],
      j: ['o valete', 'o conde'],
      6: ['a sena', 'o 6'],
      3: ['o três', 'o 3'],
      2: ['o duque', 'o 2'],
    },
  },
  en: {
    ambiguous: /\bA 7/,
    examples: ['an ace and a 7 of hearts', 'AN ACE AND A 7 OF HEARTS'],
    and: 'and',
    suits: { c: 'of hearts', o: 'of diamonds', p: 'of clubs', e: 'of spades' },
    ranks: {
      a: ['an ace', 'the A'],
      7: ['the seven', 'a 7'],
      k: ['a king', 'the K'],
      2: ['the two'],
    },
  },
};

/** `a, b and c`, or `a and b and c`. */
const listed = (items, and, commas) =>
  items.length > 1 && commas
    ? `${items.slice(0, -1).join(', ')} ${and} ${items.at(-1)}`
    : items.join(` ${and} `);

function sentencesIn({ and, suits, ranks }) {
  const names = Object.entries(ranks).flatMap(([rank, all]) =>
    all.flatMap((name) => [name, name.split(' ')[1]].map((text) => ({ rank, text }))),
  );
  const ofOneSuit = fc
    .tuple(
      fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }),
      fc.constantFrom(...'cope'),
      fc.boolean(),
    )
    .map(([some, suit, commas]) => ({
      cards: some.map(({ rank }) => suit + rank),
      text: `${listed(
        some.map(({ text }) => text),
        and,
        commas,
      )} ${suits[suit]}`,
    }));
  const short = fc
    .tuple(fc.constantFrom(...DECK), fc.constantFrom(...PRINTERS.slice(0, 2)))
    .map(([card, print]) => ({ cards: [card], text: print(card) }));
  return fc
    .tuple(
      fc.array(fc.oneof(ofOneSuit, ofOneSuit, short), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
    )
    .map(([parts, commas]) => ({
      cards: parts.flatMap((part) => part.cards),
      text: listed(
        parts.map((part) => part.text),
        and,
        commas,
      ),
    }));
}

it.each(Object.entries(LANGUAGES))(
  'a list written as people do in %s never gives a wrong card',
  (_, language) => {
    const retypes = fc.constantFrom(
      (text) => text,
      (text) => text.toLowerCase(),
      (text) => text.toUpperCase(),
      (text) => text.normalize('NFD').replace(/\p{M}/gu, ''),
    );
    const typed = fc
      .tuple(sentencesIn(language), retypes)
      .map(([{ text, cards }, retype]) => ({ text: retype(text), meant: cards }));
    const examples = language.examples.map((text) => ({ text, meant: ['ca', 'c7'] }));
    return forAny(
      typed,
      { examples, cases: ['read', 'refused'], runs: 2000 },
      ({ text, meant }, meet) => {
        const outcome = outcomeOf(parseCards, text);
        if (outcome === 'invalid-card') expect(text).toMatch(language.ambiguous);
        else expect(outcome).toEqual(meant);
        meet(outcome === 'invalid-card' ? 'refused' : 'read');
      },
    );
  },
);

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
