import { describe, throwFault } from '../base/faults.js';
import { deepFreeze } from '../base/freeze.js';
import { integerRange, isInteger } from '../base/values.js';
import type { Card } from '../cards/card.js';
import { validateTable } from './table-validation.js';
import { stockOf, type Table } from './table.js';
import { playableIn } from './trick-rules.js';

/**
 * The table as one seat or a spectator sees it. It is safe to send to them.
 *
 * @group The table
 */
export interface TableView extends Omit<Table, 'hands' | 'stock'> {
  /** This seat's cards. A spectator has none. */
  readonly hand: readonly Card[];
  /** How many cards each seat holds. */
  readonly handSizes: readonly number[];
  /** The cards that this seat may play now. It is empty unless the seat is on turn. */
  readonly legalCards: readonly Card[];
  /** How many cards are left to draw. */
  readonly stockSize: number;
}

/**
 * Tells what one seat, or a spectator, can see.
 *
 * @param table - A table in any phase.
 * @param seat - The seat, counting from 0, or `null` for a spectator.
 * @returns A frozen view, which holds no card from another hand or from the stock.
 * @throws `invalid-state` if `table` is not a table; `invalid-option` if it has no such seat.
 * @example
 * ```ts
 * import { createTable, startRound, tableView } from 'memoria-de-baralho/tricks';
 *
 * const table = startRound(createTable(), { hands: [['ck'], ['c7'], ['cq'], ['c2']] });
 * tableView(table, 2).hand; // => ['cq']
 * tableView(table, null).handSizes; // => [1, 1, 1, 1]
 * ```
 * @group The table
 */
export function tableView(table: Table, seat: number | null): TableView {
  table = validateTable(table);
  const { hands } = table;
  const last = hands.length - 1;
  if (seat !== null && !isInteger(seat, 0, last)) {
    throwFault('seat', `be null or ${integerRange(0, last)}`, describe(seat));
  }
  return deepFreeze({
    version: table.version,
    names: table.names,
    order: table.order,
    phase: table.phase,
    round: table.round,
    trump: table.trump,
    hand: seat === null ? [] : hands[seat]!,
    handSizes: hands.map((hand) => hand.length),
    player: table.player,
    trick: table.trick,
    tricks: table.tricks,
    tricksWon: table.tricksWon,
    totals: table.totals,
    legalCards: seat === table.player ? playableIn(table) : [],
    stockSize: stockOf(table).length,
    ...(table.version === 2 && { follow: table.follow! }),
  });
}
