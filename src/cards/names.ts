import { validateChoice } from '../base/values.js';
import { type Card, type Rank, rankOf, type Suit, suitOf } from './card.js';

/**
 * A language that cards have names in: English or Portuguese.
 *
 * @group Showing cards
 */
export type Locale = 'en' | 'pt';

interface Names {
  readonly ranks: Readonly<Record<Rank, string>>;
  readonly of: string;
  readonly suits: Readonly<Record<Suit, string>>;
}

// prettier-ignore
export const NAMES: Readonly<Record<Locale, Names>> = {
  en: {
    ranks: {
      2: 'two', 3: 'three', 4: 'four', 5: 'five', 6: 'six',
      j: 'jack', q: 'queen', k: 'king', 7: 'seven', a: 'ace',
    },
    of: 'of',
    suits: { c: 'hearts', o: 'diamonds', p: 'clubs', e: 'spades' },
  },
  pt: {
    ranks: {
      2: 'duque', 3: 'terno', 4: 'quadra', 5: 'quina', 6: 'sena',
      j: 'valete', q: 'dama', k: 'rei', 7: 'sete', a: 'ás',
    },
    of: 'de',
    suits: { c: 'copas', o: 'ouros', p: 'paus', e: 'espadas' },
  },
};

export function validateLocale(locale: unknown): Locale {
  return validateChoice<Locale>(locale, 'locale', ['en', 'pt']);
}

/**
 * Returns a card's name in words.
 *
 * @param card - A card's code.
 * @param locale - The language: `'en'` or `'pt'`. A number is ignored, so that `board.map(cardName)`
 * gives English.
 * @returns The name, in lower case.
 * @throws `invalid-card` if `card` is not an exact code; `invalid-option` if `locale` is another
 * language.
 * @example
 * ```ts
 * import { cardName } from 'memoria-de-baralho/cards';
 *
 * cardName('pk'); // => 'king of clubs'
 * cardName('c3', 'pt'); // => 'terno de copas'
 * ```
 * @group Showing cards
 */
export function cardName(card: Card, locale: Locale | number = 'en'): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const names = NAMES[typeof locale === 'number' ? 'en' : validateLocale(locale)];
  return `${names.ranks[rank]} ${names.of} ${names.suits[suit]}`;
}

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { c: '♥', o: '♦', p: '♣', e: '♠' };

/**
 * Returns a card's colour: hearts and diamonds are red.
 *
 * @param card - A card's code.
 * @returns `'red'` or `'black'`.
 * @throws `invalid-card` if `card` is not an exact code.
 * @example
 * ```ts
 * import { cardColor } from 'memoria-de-baralho/cards';
 *
 * cardColor('oa'); // => 'red'
 * ```
 * @group Showing cards
 */
export function cardColor(card: Card): 'red' | 'black' {
  const suit = suitOf(card);
  return suit === 'c' || suit === 'o' ? 'red' : 'black';
}

/**
 * Returns a card as its corner shows it: the rank, then the suit's symbol.
 *
 * @param card - A card's code.
 * @returns A label of two characters.
 * @throws `invalid-card` if `card` is not an exact code.
 * @example
 * ```ts
 * import { cardLabel } from 'memoria-de-baralho/cards';
 *
 * cardLabel('pk'); // => 'K♣'
 * ```
 * @group Showing cards
 */
export function cardLabel(card: Card): string {
  return rankOf(card).toUpperCase() + SUIT_SYMBOLS[suitOf(card)];
}
