import { checkChoice } from '../input/options.js';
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

/**
 * Returns a card's name in words.
 *
 * @param card - A card's code.
 * @param locale - The language: `'en'` or `'pt'`.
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
export function cardName(card: Card, locale: Locale = 'en'): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const names = NAMES[checkChoice<Locale>(locale, 'locale', ['en', 'pt'])];
  return `${names.ranks[rank]} ${names.of} ${names.suits[suit]}`;
}
