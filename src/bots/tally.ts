import type { Result } from '../rules/ending.js';

/**
 * How one seat fared in a simulation.
 *
 * @group Simulating
 */
export interface SeatRecord {
  /** Games won outright. */
  readonly wins: number;
  /** Points a game, on average. */
  readonly meanScore: number;
  /** Its share of the wins, from 0 to 1. A draw is split among its leaders. */
  readonly value: number;
  /**
   * An approximate 95% confidence interval of `value`. It is too narrow when there are few games
   * and one seat wins nearly all of them.
   */
  readonly interval: readonly [low: number, high: number];
}

/** One seat's running sums. */
interface Tally {
  wins: number;
  points: number;
  shares: number;
  squaredShares: number;
}

const Z_95 = 1.959964;

export function emptyTally(): Tally {
  return { wins: 0, points: 0, shares: 0, squaredShares: 0 };
}

export function addResult(tally: Tally, seat: number, { winner, leaders, scores }: Result): void {
  const share = leaders.includes(seat) ? 1 / leaders.length : 0;
  if (winner === seat) tally.wins++;
  tally.points += scores[seat]!;
  tally.shares += share;
  tally.squaredShares += share ** 2;
}

/**
 * The interval is Wilson's, with the measured variance to allow for draws. Unlike a plain
 * mean ± error, it does not shrink to a point when a seat wins or loses every game.
 */
export function recordOf(tally: Tally, games: number): SeatRecord {
  const value = tally.shares / games;
  const variance = tally.squaredShares / games - value ** 2;
  const shrinkage = Z_95 ** 2 / games;
  const centre = (value + shrinkage / 2) / (1 + shrinkage);
  const halfWidth = Math.sqrt(shrinkage * variance + shrinkage ** 2 / 4) / (1 + shrinkage);
  // Rounding must not push an end out of [0, 1], nor past the value.
  const low = Math.min(Math.max(centre - halfWidth, 0), value);
  const high = Math.max(Math.min(centre + halfWidth, 1), value);
  return { wins: tally.wins, meanScore: tally.points / games, value, interval: [low, high] };
}
