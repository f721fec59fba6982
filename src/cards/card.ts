import { GameError } from '../base/error.js';
import { describe, throwFault } from '../base/faults.js';
import { validateArray } from '../base/values.js';

/**
 * The suits: copas (hearts), ouros (diamonds), paus (clubs) and espadas (spades).
 *
 * @group Notation
 */
export const SUITS = /* @__PURE__ */ Object.freeze(['c', 'o', 'p', 'e'] as const);

/**
 * The ten ranks, from the two up to the ace, with the queen after the jack. The deck has no eights,
 * nines or tens.
 *
 * @group Notation
 */
// prettier-ignore
export const RANKS = /* @__PURE__ */ Object.freeze(
  ['2', '3', '4', '5', '6', 'j', 'q', 'k', '7', 'a'] as const,
);

/**
 * A suit's letter: one of {@link SUITS}.
 *
 * @group Notation
 */
export type Suit = 'c' | 'o' | 'p' | 'e';

/**
 * A rank's letter or digit: one of {@link RANKS}.
 *
 * @group Notation
 */
export type Rank = '2' | '3' | '4' | '5' | '6' | 'j' | 'q' | 'k' | '7' | 'a';

/**
 * A card's code, suit then rank: `'pk'` is the king of clubs (rei de paus).
 *
 * @group Notation
 */
// prettier-ignore
export type Card =
  | 'c2' | 'c3' | 'c4' | 'c5' | 'c6' | 'cj' | 'cq' | 'ck' | 'c7' | 'ca'
  | 'o2' | 'o3' | 'o4' | 'o5' | 'o6' | 'oj' | 'oq' | 'ok' | 'o7' | 'oa'
  | 'p2' | 'p3' | 'p4' | 'p5' | 'p6' | 'pj' | 'pq' | 'pk' | 'p7' | 'pa'
  | 'e2' | 'e3' | 'e4' | 'e5' | 'e6' | 'ej' | 'eq' | 'ek' | 'e7' | 'ea';

const MAX_CARDS = 10_000;

/** Describes a card in messages. It gives no example, which might be a card on the board. */
export const CARD_CODE = 'an exact card code, suit then rank (parseCard reads other spellings)';

/**
 * Tells whether a value is exactly one of the 40 card codes.
 *
 * @param value - Anything.
 * @returns `true` for a code in lower case, such as `'pk'`.
 * @example
 * ```ts
 * import { isCard } from 'memoria-de-baralho/cards';
 *
 * ['pk', 'PK', 'c8'].map(isCard); // => [true, false, false]
 * ```
 * @group Notation
 */
export function isCard(value: unknown): value is Card {
  return (
    typeof value === 'string' &&
    value.length === 2 &&
    SUITS.includes(value[0] as Suit) &&
    RANKS.includes(value[1] as Rank)
  );
}

export function validateCard(value: unknown): Card {
  if (isCard(value)) return value;
  throw new GameError('invalid-card', `Expected ${CARD_CODE}; got ${describe(value)}.`);
}

export function validateCardField(value: unknown, field: string): Card {
  return isCard(value) ? value : throwFault(field, `be ${CARD_CODE}`, describe(value));
}

/** Validates an argument that is an array of at least `min` cards. */
export function validateCards(cards: unknown, min: number): Card[] {
  return validateArray(cards, 'cards', [min, MAX_CARDS]).map(validateCard);
}

export function validateDistinctCards(items: unknown[], field: string): Card[] {
  return items.map((item, index) => {
    if (!isCard(item)) throwFault(field, `hold only cards, each ${CARD_CODE}`, describe(item));
    if (items.indexOf(item) < index) throwFault(field, 'not repeat a card', `"${item}" twice`);
    return item;
  });
}

/**
 * Returns a card's suit.
 *
 * @param card - A card's code.
 * @returns The suit's letter.
 * @throws `invalid-card` if `card` is not an exact code.
 * @example
 * ```ts
 * import { suitOf } from 'memoria-de-baralho/cards';
 *
 * suitOf('pk'); // => 'p'
 * ```
 * @group Notation
 */
export function suitOf(card: Card): Suit {
  return validateCard(card)[0] as Suit;
}

/**
 * Returns a card's rank.
 *
 * @param card - A card's code.
 * @returns The rank's letter or digit.
 * @throws `invalid-card` if `card` is not an exact code.
 * @example
 * ```ts
 * import { rankOf } from 'memoria-de-baralho/cards';
 *
 * rankOf('pk'); // => 'k'
 * ```
 * @group Notation
 */
export function rankOf(card: Card): Rank {
  return validateCard(card)[1] as Rank;
}
