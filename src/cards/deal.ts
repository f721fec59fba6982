import { throwConflict } from '../base/faults.js';
import { validateInteger, validateOptions } from '../base/values.js';
import { type Card, validateCards } from './card.js';

const MAX_HANDS = 10_000;

/**
 * Deals one card at a time round the table, from the front of the array. It does not shuffle.
 *
 * @param cards - The cards to deal from, at most 10,000.
 * @param options - How many hands to deal, and their size.
 * @returns The hands, and the cards that are left.
 * @throws `invalid-option` if there are too few cards or an option is wrong; `invalid-card` if a
 * card is not an exact code.
 * @example
 * ```ts
 * import { deal } from 'memoria-de-baralho/cards';
 *
 * const { hands, stock } = deal(['ca', 'c7', 'ck', 'cq', 'cj'], { hands: 2, size: 2 });
 * hands; // => [['ca', 'ck'], ['c7', 'cq']]
 * stock; // => ['cj']
 * ```
 * @group Shuffling and dealing
 */
export function deal(
  cards: readonly Card[],
  options: {
    /** How many hands, from 1 to 10,000. */
    readonly hands: number;
    /** How many cards each hand gets, from 0. */
    readonly size: number;
  },
): {
  /** A new array for each hand. */
  hands: Card[][];
  /** The cards that are left. */
  stock: Card[];
} {
  const pile = validateCards(cards, 0);
  const given = validateOptions(options, ['hands', 'size']);
  const count = validateInteger(given.hands, 'hands', 1, MAX_HANDS);
  const size = validateInteger(given.size, 'size', 0, pile.length);
  if (count * size > pile.length) {
    throwConflict(
      `${count} hands of ${size} need ${count * size} cards, and there are ${pile.length}`,
    );
  }
  const hands = Array.from({ length: count }, (_, seat) =>
    Array.from({ length: size }, (_, round) => pile[round * count + seat]!),
  );
  return { hands, stock: pile.slice(count * size) };
}
