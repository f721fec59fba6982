import { type Card, type Rank, rankOf, RANKS, type Suit, suitOf, SUITS } from '../cards/card.js';
import { checkCards } from '../cards/list.js';
import { checkChoice, checkList, checkOptions, refuseOption } from '../input/options.js';

export function checkOrder(given: unknown = RANKS): readonly Rank[] {
  const order = checkList(given, 'order', RANKS.length, RANKS.length);
  const missing = RANKS.find((rank) => !order.includes(rank));
  if (missing) refuseOption('order', 'all ten ranks, as strings', `a list without "${missing}"`);
  return Object.freeze(order as Rank[]);
}

export function checkTrump(given: unknown = null): Suit | null {
  return given === null ? null : checkChoice(given, 'trump (unless null)', SUITS);
}

export function winnerOf(
  cards: readonly Card[],
  trump: Suit | null,
  order: readonly Rank[],
): number {
  const winningSuit = cards.some((card) => suitOf(card) === trump) ? trump : suitOf(cards[0]!);
  const strengths = cards.map((card) =>
    suitOf(card) === winningSuit ? order.indexOf(rankOf(card)) : -1,
  );
  return strengths.indexOf(Math.max(...strengths));
}

/**
 * Returns the index of the card that takes a trick: the highest trump, or else the highest card of
 * the suit led. Of two identical cards, the first wins.
 *
 * @param cards - One or more, from the lead.
 * @param options - The `trump` suit, by default none, and the `order` of all ten ranks from the
 * weakest, by default `RANKS`.
 * @throws `invalid-option` for no cards or bad options; `invalid-card` for anything in `cards` but
 * exact codes.
 * @example
 * ```ts
 * import { trickWinner } from 'memoria-de-baralho/tricks';
 *
 * trickWinner(['ca', 'c7', 'e2', 'ck']); // => 0
 * trickWinner(['ca', 'c7', 'e2', 'ck'], { trump: 'e' }); // => 2
 * ```
 * @group Playing
 */
export function trickWinner(
  cards: readonly Card[],
  options?: {
    readonly trump?: Suit | null | undefined;
    readonly order?: readonly Rank[] | undefined;
  },
): number {
  const played = checkCards(cards, 1);
  const { trump, order } = checkOptions(options, ['trump', 'order']);
  return winnerOf(played, checkTrump(trump), checkOrder(order));
}
