import type { Card, Rank, Suit } from '../cards/card.js';
import { GameError } from '../error.js';
import { describe } from '../input/describe.js';
import { checkList, checkOptions, refuseOption } from '../input/options.js';
import { checkOrder } from './winner.js';

/**
 * A card, and the seat that played it.
 *
 * @group The table
 */
export interface Play {
  /** The seat, from 0 to 3. */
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
  /** Its four cards, from the lead. */
  readonly plays: readonly Play[];
}

/**
 * Four seats at a trick game, every hand included, as deeply frozen JSON.
 *
 * @group The table
 */
export interface Table {
  /** The version of this format. */
  readonly version: 1;
  /** Four names, kept as given. */
  readonly names: readonly string[];
  /** All ten ranks, weakest first. */
  readonly order: readonly Rank[];
  /** Between rounds, in one, or with all its tricks played. */
  readonly phase: 'waiting' | 'playing' | 'review';
  /** How many rounds have been started. */
  readonly round: number;
  /** This round's trumps, if any. */
  readonly trump: Suit | null;
  /** The cards that each seat still holds. */
  readonly hands: readonly (readonly Card[])[];
  /** The seat on turn; while waiting, the one that leads the next round by default. */
  readonly player: number;
  /** The trick being played. */
  readonly trick: readonly Play[];
  /** The tricks finished this round. */
  readonly tricks: readonly Trick[];
  /** How many of them each seat took. */
  readonly tricksWon: readonly number[];
  /** Each seat's points from the rounds that have ended. */
  readonly totals: readonly number[];
}

export const SEATS = 4;

const NEXT_CALL: Readonly<Record<Table['phase'], string>> = {
  waiting: 'startRound',
  playing: 'playCard',
  review: 'endRound',
};

export function checkPhase(table: Table, phase: Table['phase']): void {
  if (table.phase === phase) return;
  throw new GameError(
    'wrong-phase',
    `${NEXT_CALL[phase]} needs the phase "${phase}"; got "${table.phase}". ` +
      `Call ${NEXT_CALL[table.phase]}.`,
  );
}

export function bySeat<T>(make: (seat: number) => T): readonly T[] {
  return Object.freeze(Array.from({ length: SEATS }, (_, seat) => make(seat)));
}

/** A table between rounds, made of what outlasts a round. */
export function waitingTable(kept: Pick<Table, 'names' | 'order' | 'round' | 'totals'>): Table {
  const none = Object.freeze([]);
  return Object.freeze({
    version: 1,
    names: kept.names,
    order: kept.order,
    phase: 'waiting',
    round: kept.round,
    trump: null,
    hands: bySeat(() => none),
    player: kept.round % SEATS,
    trick: none,
    tricks: none,
    tricksWon: bySeat(() => 0),
    totals: kept.totals,
  });
}

function checkNames(given: unknown): readonly string[] {
  if (given === undefined) return bySeat((seat) => `Player ${seat + 1}`);
  const names = checkList(given, 'names', SEATS, SEATS);
  return bySeat((seat) => {
    const name = names[seat];
    return typeof name === 'string' ? name : refuseOption('Each name', 'a string', describe(name));
  });
}

/**
 * Sets up a table, waiting for its first round.
 *
 * @param options - Four `names`, by default `Player 1` to `Player 4`, and the `order` of all ten
 * ranks from the weakest, by default `RANKS`.
 * @throws `invalid-option` for bad options.
 * @example
 * ```ts
 * import { createTable } from 'memoria-de-baralho/tricks';
 *
 * createTable({ names: ['North', 'West', 'South', 'East'] }).phase; // => 'waiting'
 * ```
 * @group The table
 */
export function createTable(options?: {
  readonly names?: readonly string[] | undefined;
  readonly order?: readonly Rank[] | undefined;
}): Table {
  const given = checkOptions(options, ['names', 'order']);
  const [names, order] = [checkNames(given.names), checkOrder(given.order)];
  return waitingTable({ names, order, round: 0, totals: bySeat(() => 0) });
}
