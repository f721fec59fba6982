import { cellCount, type Rules } from './rules.js';
import type { State } from './state.js';

/**
 * How a game ended: with a winner, or in a draw, which is also called a tie.
 *
 * @group Scoring
 */
export interface Result {
  /** The player with the most points, or `null` on a draw. */
  readonly winner: number | null;
  /** Every player who has the top score, in ascending order. */
  readonly leaders: readonly number[];
  /** Each player's points. */
  readonly scores: readonly number[];
  /** Why the game ended. A board that is cleared on the last turn counts as cleared. */
  readonly reason: 'board-cleared' | 'turns-exhausted';
}

/** How many turns count towards the limit. A pair that gives another go uses none. */
export function turnsUsedAfter(rules: Rules, turnsPlayed: number, pairsFound: number): number {
  return rules.extraTurnOnMatch ? turnsPlayed - pairsFound : turnsPlayed;
}

/** How many turns remain for all players together. It is `Infinity` if there is no limit. */
export function turnsLeftAfter(rules: Rules, turnsPlayed: number, pairsFound: number): number {
  const used = turnsUsedAfter(rules, turnsPlayed, pairsFound);
  return rules.players * (rules.turnsPerPlayer ?? Infinity) - used;
}

function isCleared(rules: Rules, pairsFound: number): boolean {
  return 2 * pairsFound === cellCount(rules);
}

export function isOverAfter(rules: Rules, turnsPlayed: number, pairsFound: number): boolean {
  return isCleared(rules, pairsFound) || turnsLeftAfter(rules, turnsPlayed, pairsFound) <= 0;
}

export function resultOf({ rules, phase, matched, scores }: State): Result | null {
  if (phase !== 'over') return null;
  const top = Math.max(...scores);
  const leaders = [...scores.keys()].filter((player) => scores[player] === top);
  const winner = leaders.length === 1 ? leaders[0]! : null;
  const reason = isCleared(rules, matched.length / 2) ? 'board-cleared' : 'turns-exhausted';
  return { winner, leaders, scores, reason };
}
