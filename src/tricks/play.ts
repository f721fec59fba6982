import { seal } from '../base/mark.js';
import { validateOptions } from '../base/values.js';
import { type Card, type Rank, type Suit, validateCards } from '../cards/card.js';
import {
  assertPhase,
  assertPlayable,
  validateOrder,
  validateTable,
  validateTrump,
} from './table-validation.js';
import { SUECA_ORDER, type Table } from './table.js';
import { afterPlay, playableIn, winnerOf } from './trick-rules.js';

/**
 * Lists the cards that the seat on turn may play. If it must follow suit and can, they are its
 * cards of the suit led. Otherwise they are its whole hand.
 *
 * @param table - A table in any phase.
 * @returns A new array of cards. It is empty outside the `playing` phase.
 * @throws `invalid-state` if `table` is not a table.
 * @example
 * ```ts
 * import { createTable, legalCards, playCard, startRound } from 'memoria-de-baralho/tricks';
 *
 * const table = startRound(createTable(), {
 *   hands: [['ck', 'o2'], ['c7', 'ea'], ['cq', 'o3'], ['c2', 'o4']],
 * });
 * legalCards(playCard(table, 'ck')); // => ['c7']
 * ```
 * @group Playing
 */
export function legalCards(table: Table): Card[] {
  table = validateTable(table);
  return playableIn(table);
}

/**
 * Plays a card for the seat on turn. When every seat in play has played, the trick is settled. Then
 * each of them draws from the stock, if there is one, and the winner leads.
 *
 * @param table - A table in the `playing` phase.
 * @param card - One of its {@link legalCards}.
 * @returns A new table. `table` itself does not change.
 * @throws
 * - `invalid-state` if `table` is not a table.
 * - `wrong-phase` if no round is being played.
 * - `invalid-card` if `card` is not an exact code.
 * - `not-in-hand` if the seat on turn does not hold it.
 * - `must-follow-suit` if the seat must play a card of the suit led.
 * @example
 * ```ts
 * import { createTable, playCard, startRound } from 'memoria-de-baralho/tricks';
 *
 * const table = startRound(createTable(), { hands: [['ck'], ['c7'], ['cq'], ['c2']] });
 * playCard(table, 'ck').trick; // => [{ player: 0, card: 'ck' }]
 * ```
 * @group Playing
 */
export function playCard(table: Table, card: Card): Table {
  table = validateTable(table);
  assertPhase(table, 'playing');
  assertPlayable(table, card);
  return seal(afterPlay(table, card), 'table');
}

/**
 * Finds the card that takes a trick: the highest trump, or else the highest card of the suit led.
 *
 * @param cards - One or more cards, in the order played. Of two identical cards, the first wins.
 * @param options - The trump suit and the order of the ranks.
 * @returns The index of the winning card in `cards`.
 * @throws `invalid-option` if there are no cards or an option is wrong; `invalid-card` if a card is
 * not an exact code.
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
    /** The trump suit. The default is none. */
    readonly trump?: Suit | null | undefined;
    /** All ten ranks, weakest first. The default is {@link SUECA_ORDER}. */
    readonly order?: readonly Rank[] | undefined;
  },
): number {
  const played = validateCards(cards, 1);
  const { trump = null, order = SUECA_ORDER } = validateOptions(options, ['trump', 'order']);
  return winnerOf(played, validateTrump(trump), validateOrder(order));
}
