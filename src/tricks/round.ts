import { throwConflict } from '../base/faults.js';
import { seal } from '../base/mark.js';
import { validateInteger, validateOptions, withDefaults } from '../base/values.js';
import type { Card, Rank, Suit } from '../cards/card.js';
import {
  assertPhase,
  validateDeal,
  validateFollow,
  validateNames,
  validateOrder,
  validateSeatPoints,
  validateTable,
  validateTrump,
} from './table-validation.js';
import { type Follow, SUECA_ORDER, type Table, withStock } from './table.js';
import { seatsFrom, waitingTable } from './trick-rules.js';

const DEFAULT_NAMES = ['Player 1', 'Player 2', 'Player 3', 'Player 4'];

/**
 * Sets up a table.
 *
 * @param options - The seats, the order of the ranks and the starting points.
 * @returns A table that is waiting for its first round.
 * @throws `invalid-option` if an option is unknown, of the wrong type or out of range.
 * @example
 * ```ts
 * import { createTable } from 'memoria-de-baralho/tricks';
 *
 * createTable({ names: ['Ana', 'Rui'] }).totals; // => [0, 0]
 * ```
 * @group The table
 */
export function createTable(options?: {
  /** Two to six names, one for each seat. The default is four, `Player 1` to `Player 4`. */
  readonly names?: readonly string[] | undefined;
  /** All ten ranks, weakest first. The default is {@link SUECA_ORDER}. */
  readonly order?: readonly Rank[] | undefined;
  /** Each seat's starting points: whole numbers within ±1,000,000,000. The default is 0 each. */
  readonly totals?: readonly number[] | undefined;
}): Table {
  const given = validateOptions(options, ['names', 'order', 'totals']);
  const { names: givenNames = DEFAULT_NAMES, order = SUECA_ORDER } = given;
  const names = validateNames(givenNames);
  const { totals: givenTotals = names.map(() => 0) } = given;
  const totals = validateSeatPoints(givenTotals, 'totals', names.length);
  return seal(waitingTable({ names, order: validateOrder(order), round: 0, totals }), 'table');
}

function validateLeader(given: unknown, table: Table, hands: Table['hands']): number {
  const inPlay = seatsFrom(table, table.player).filter((seat) => hands[seat]!.length > 0);
  if (given === undefined) return inPlay[0]!;
  const leader = validateInteger(given, 'leader', 0, hands.length - 1);
  if (inPlay.includes(leader)) return leader;
  throwConflict(`Seat ${leader} sits out, so it cannot be the leader`);
}

/**
 * Starts a round with the cards that the app has dealt.
 *
 * @param table - A table in the `waiting` phase.
 * @param options - The hands, and how the round is played.
 * @returns A new table, in the `playing` phase.
 * @throws
 * - `invalid-state` if `table` is not a table.
 * - `wrong-phase` if the last round has not been ended.
 * - `invalid-option` if the hands are unequal, a card is dealt twice, the stock does not share out
 *   evenly, the leader sits out, or another option is wrong.
 * @example
 * ```ts
 * import { deal, DECK, shuffle } from 'memoria-de-baralho/cards';
 * import { createTable, startRound } from 'memoria-de-baralho/tricks';
 *
 * const { hands } = deal(shuffle(DECK), { hands: 4, size: 10 });
 * startRound(createTable(), { hands, trump: 'o' }).phase; // => 'playing'
 * ```
 * @group Rounds
 */
export function startRound(
  table: Table,
  options: {
    /**
     * A hand for each seat. A seat with an empty hand sits out, and the others are of equal size.
     */
    readonly hands: readonly (readonly Card[])[];
    /** The trump suit. The default is none. */
    readonly trump?: Suit | null | undefined;
    /**
     * The seat that plays first. The default is seat 0 in the first round, seat 1 in the second,
     * and so on. If that seat sits out, the next seat in play leads.
     */
    readonly leader?: number | undefined;
    /**
     * The cards to draw after each trick, from the front. Their number is a multiple of the seats
     * in play. The default is none.
     */
    readonly stock?: readonly Card[] | undefined;
    /** When players must follow suit. The default is `'always'`. */
    readonly follow?: Follow | undefined;
  },
): Table {
  table = validateTable(table);
  assertPhase(table, 'waiting');
  const given = validateOptions(options, ['hands', 'trump', 'leader', 'stock', 'follow']);
  const filled = withDefaults(given, {
    hands: undefined,
    trump: null,
    stock: [],
    follow: 'always',
  });
  const { hands, stock } = validateDeal(filled, table.names.length);
  const follow = validateFollow(filled.follow);
  const started: Table = {
    ...table,
    version: 1,
    phase: 'playing',
    round: table.round + 1,
    hands,
    trump: validateTrump(filled.trump),
    player: validateLeader(given.leader, table, hands),
  };
  const needsStock = stock.length > 0 || follow !== 'always';
  return seal(needsStock ? withStock(started, stock, follow) : started, 'table');
}

/**
 * Adds a finished round's points to the totals, and clears the round away.
 *
 * @param table - A table in the `review` phase, whose tricks have all been played.
 * @param points - A whole number for each seat, within ±1,000,000,000. The default is one point for
 * each trick won.
 * @returns A new table, waiting for the next round.
 * @throws
 * - `invalid-state` if `table` is not a table.
 * - `wrong-phase` if the round has not been played to its end.
 * - `invalid-option` if `points` is not a whole number for each seat.
 * @example
 * ```ts
 * import { createTable, endRound, playCard, startRound } from 'memoria-de-baralho/tricks';
 *
 * let table = startRound(createTable(), { hands: [['ck'], ['c7'], ['cq'], ['c2']] });
 * for (const card of ['ck', 'c7', 'cq', 'c2'] as const) table = playCard(table, card);
 * endRound(table).totals; // => [0, 1, 0, 0]
 * endRound(table, [5, -1, 5, 5]).totals; // => [5, -1, 5, 5]
 * ```
 * @group Rounds
 */
export function endRound(table: Table, points?: readonly number[]): Table {
  table = validateTable(table);
  assertPhase(table, 'review');
  const given = points === undefined ? table.tricksWon : points;
  const won = validateSeatPoints(given, 'points', table.names.length);
  const totals = table.totals.map((total, seat) => total + won[seat]!);
  return seal(waitingTable({ ...table, totals }), 'table');
}
