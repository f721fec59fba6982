import type { Card } from '../cards/card.js';
import { checkWhole } from '../input/options.js';
import { readTable } from './guard.js';
import { bySeat, SEATS, type Table } from './table.js';

/**
 * The table as one seat sees it: safe to send to that seat.
 *
 * @group The table
 */
export interface TableView extends Omit<Table, 'hands'> {
  /** This seat's cards. */
  readonly hand: readonly Card[];
  /** How many cards each seat holds. */
  readonly handSizes: readonly number[];
}

/**
 * Returns the table with one seat's `hand`, and the `handSizes`, in place of the `hands`.
 *
 * @throws `invalid-state` if `table` is not a table; `invalid-option` unless `seat` is 0 to 3.
 * @example
 * ```ts
 * import { createTable, startRound, tableView } from 'memoria-de-baralho/tricks';
 *
 * const table = startRound(createTable(), { hands: [['ck'], ['c7'], ['cq'], ['c2']] });
 * tableView(table, 2).hand; // => ['cq']
 * ```
 * @group The table
 */
export function tableView(table: Table, seat: number): TableView {
  table = readTable(table);
  // Fields are named one by one: a key that an app added to its table might hold the other hands.
  return Object.freeze({
    version: table.version,
    names: table.names,
    order: table.order,
    phase: table.phase,
    round: table.round,
    trump: table.trump,
    hand: table.hands[checkWhole(seat, 'seat', 0, SEATS - 1)]!,
    handSizes: bySeat((other) => table.hands[other]!.length),
    player: table.player,
    trick: table.trick,
    tricks: table.tricks,
    tricksWon: table.tricksWon,
    totals: table.totals,
  });
}
