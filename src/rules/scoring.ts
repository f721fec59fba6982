import type { Card } from '../cards/card.js';

/**
 * What two cards have in common: everything, the suit, the rank or nothing.
 *
 * @group Scoring
 */
export type MatchKind = 'pair' | 'suit' | 'rank' | 'none';

/**
 * What the two cards of a turn earn. Each is a whole number from 0 to 1,000,000.
 *
 * @group Scoring
 */
export interface Points {
  /** For two identical cards. The default is 50. */
  readonly pair: number;
  /** For two cards of one suit. The default is 30. */
  readonly suit: number;
  /** For two cards of one rank. The default is 20. */
  readonly rank: number;
}

/**
 * What two cards are worth together.
 *
 * @group Scoring
 */
export interface Score {
  /** What they have in common. */
  readonly kind: MatchKind;
  /** The points that they earn. */
  readonly points: number;
}

export const DEFAULT_POINTS: Points = /* @__PURE__ */ Object.freeze({
  pair: 50,
  suit: 30,
  rank: 20,
});

export const MATCH_KINDS: readonly MatchKind[] = ['pair', 'suit', 'rank', 'none'];

/** A card's code is its suit, then its rank. */
export function kindOf(a: Card, b: Card): MatchKind {
  if (a === b) return 'pair';
  if (a[0] === b[0]) return 'suit';
  if (a[1] === b[1]) return 'rank';
  return 'none';
}

export function pointsFor(kind: MatchKind, points: Points): number {
  return kind === 'none' ? 0 : points[kind];
}

export function award(scores: readonly number[], player: number, points: number): number[] {
  return scores.map((score, seat) => (seat === player ? score + points : score));
}
