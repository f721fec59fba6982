import type { Card, Rank, Suit } from '../cards/card.js';

/**
 * A card, and the seat that played it.
 *
 * @group The table
 */
export interface Play {
  /** The seat, counting from 0. */
  readonly player: number;
  /** The card. */
  readonly card: Card;
}

/**
 * A finished trick.
 *
 * @group The table
 */
export interface Trick {
  /** The seat that took it. */
  readonly winner: number;
  /** Its cards, in the order played: one from each seat in play. */
  readonly plays: readonly Play[];
}

/**
 * When a player who holds the suit led must play it: `always`, `never`, or `after-stock`, which is
 * only once the stock is empty.
 *
 * @group Rounds
 */
export type Follow = 'always' | 'never' | 'after-stock';

/**
 * Two to six seats at a trick game, every hand included, as deeply frozen JSON. It is also the save
 * format. Give a player a {@link tableView} instead.
 *
 * @group The table
 */
export interface Table {
  /** The version of the save format: 2 during a round that has `stock` and `follow`, else 1. */
  readonly version: 1 | 2;
  /** Each seat's name, kept as given. */
  readonly names: readonly string[];
  /** All ten ranks, weakest first. */
  readonly order: readonly Rank[];
  /**
   * `waiting` between rounds, `playing` during one, and `review` once all its tricks are played.
   */
  readonly phase: 'waiting' | 'playing' | 'review';
  /** How many rounds have been started. */
  readonly round: number;
  /** This round's trump suit, or `null` if there is none. */
  readonly trump: Suit | null;
  /** The cards that each seat holds. */
  readonly hands: readonly (readonly Card[])[];
  /** The seat on turn. Between rounds, it is the seat that leads the next one by default. */
  readonly player: number;
  /** The trick being played. */
  readonly trick: readonly Play[];
  /** The tricks finished in this round. */
  readonly tricks: readonly Trick[];
  /** How many of them each seat took. */
  readonly tricksWon: readonly number[];
  /** Each seat's points from the rounds that have ended. */
  readonly totals: readonly number[];
  /** The cards left to draw, from the front. Only version 2 has it. Keep it secret. */
  readonly stock?: readonly Card[];
  /** When players must follow suit. Only version 2 has it; in version 1 they always must. */
  readonly follow?: Follow;
}

/**
 * The ten ranks, weakest first, as Sueca, Bisca and Sobe e Desce rank them: the jack is above the
 * queen. It is a table's default order.
 *
 * @group The table
 */
// prettier-ignore
export const SUECA_ORDER: readonly Rank[] = /* @__PURE__ */ Object.freeze(
  ['2', '3', '4', '5', '6', 'q', 'j', 'k', '7', 'a'],
);

export function stockOf(table: Table): readonly Card[] {
  return table.version === 2 ? table.stock! : [];
}

export function followOf(table: Table): Follow {
  return table.version === 2 ? table.follow! : 'always';
}

export function withStock(table: Table, stock: readonly Card[], follow: Follow): Table {
  return { ...table, version: 2, stock, follow };
}
