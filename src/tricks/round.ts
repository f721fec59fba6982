import type { Card, Suit } from '../cards/card.js';
import { checkDistinctCards } from '../cards/list.js';
import { checkList, checkOptions, checkWhole, refuseOption } from '../input/options.js';
import { readTable } from './guard.js';
import { bySeat, checkPhase, SEATS, type Table, waitingTable } from './table.js';
import { checkTrump } from './winner.js';

const MAX_HAND = 10;
const MAX_POINTS = 1_000_000_000;

function checkHands(given: unknown): Table['hands'] {
  const hands = checkList(given, 'hands', SEATS, SEATS).map((hand) =>
    checkList(hand, 'Each of the hands', 1, MAX_HAND),
  );
  const sizes = hands.map((hand) => hand.length);
  if (new Set(sizes).size > 1) refuseOption('hands', 'of equal size', sizes.join(', '));
  checkDistinctCards(hands.flat(), 'hands', refuseOption);
  return bySeat((seat) => Object.freeze(hands[seat] as Card[]));
}

/**
 * Starts a round with the hands that the app has dealt.
 *
 * @param table - A table that is waiting.
 * @param options - Four equal `hands` of 1 to 10 distinct cards; the `trump` suit, by default none;
 * and the `leader`, by default seat 0 in the first round, seat 1 in the second, and so on.
 * @throws `invalid-state`, `wrong-phase` or `invalid-option`: the first that applies.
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
    readonly hands: readonly (readonly Card[])[];
    readonly trump?: Suit | null | undefined;
    readonly leader?: number | undefined;
  },
): Table {
  table = readTable(table);
  checkPhase(table, 'waiting');
  const {
    hands,
    trump,
    leader = table.player,
  } = checkOptions(options, ['hands', 'trump', 'leader']);
  return Object.freeze({
    ...table,
    phase: 'playing',
    round: table.round + 1,
    hands: checkHands(hands),
    trump: checkTrump(trump),
    player: checkWhole(leader, 'leader', 0, SEATS - 1),
  });
}

/**
 * Adds a finished round's points to the totals, and clears the round away.
 *
 * @param table - A table whose tricks have all been played.
 * @param points - Four whole numbers within ±1,000,000,000; by default one for each trick won.
 * @throws `invalid-state`, `wrong-phase` or `invalid-option`: the first that applies.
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
  table = readTable(table);
  checkPhase(table, 'review');
  const won = points === undefined ? table.tricksWon : checkList(points, 'points', SEATS, SEATS);
  const totals = bySeat(
    (seat) =>
      table.totals[seat]! + checkWhole(won[seat], `points[${seat}]`, -MAX_POINTS, MAX_POINTS),
  );
  return waitingTable({ ...table, totals });
}
