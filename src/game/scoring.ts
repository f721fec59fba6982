import { type Card, checkCard } from '../cards/card.js';
import { describe } from '../input/describe.js';
import { checkOptions, checkWhole, type Refuse, refuseOption } from '../input/options.js';
import { type Fields, isObject } from '../input/shape.js';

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

const MAX_POINTS = 1_000_000;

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

export function award(
  scores: readonly number[],
  player: number,
  points: number,
): readonly number[] {
  const awarded = [...scores];
  awarded[player]! += points;
  return Object.freeze(awarded);
}

export function withDefaultPoints(given: unknown): Fields {
  const {
    pair = DEFAULT_POINTS.pair,
    suit = DEFAULT_POINTS.suit,
    rank = DEFAULT_POINTS.rank,
  } = checkOptions(given, ['pair', 'suit', 'rank'], 'points');
  return { pair, suit, rank };
}

export function checkPoints(points: unknown, refuse: Refuse = refuseOption): Points {
  if (!isObject(points)) refuse('points', 'an object', describe(points));
  return Object.freeze({
    pair: checkWhole(points.pair, 'points.pair', 0, MAX_POINTS, refuse),
    suit: checkWhole(points.suit, 'points.suit', 0, MAX_POINTS, refuse),
    rank: checkWhole(points.rank, 'points.rank', 0, MAX_POINTS, refuse),
  });
}

/**
 * Scores two cards as a turn would.
 *
 * @param a - One card.
 * @param b - The other card.
 * @param points - Any of the points to change. The others are the standard 50, 30 and 20.
 * @returns What the cards have in common, and what that earns.
 * @throws `invalid-card` if a card is not an exact code; `invalid-option` if `points` has an
 * unknown key or a value out of range.
 * @example
 * ```ts
 * import { scoreCards } from 'memoria-de-baralho';
 *
 * scoreCards('ck', 'cq'); // => { kind: 'suit', points: 30 }
 * scoreCards('ck', 'pk', { rank: 5 }); // => { kind: 'rank', points: 5 }
 * ```
 * @group Scoring
 */
export function scoreCards(a: Card, b: Card, points?: Partial<Points>): Score {
  const kind = kindOf(checkCard(a), checkCard(b));
  return Object.freeze({ kind, points: pointsFor(kind, checkPoints(withDefaultPoints(points))) });
}
