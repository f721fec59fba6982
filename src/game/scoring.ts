import { type Card, checkCard } from '../cards/card.js';
import { checkPoints, type Points, withDefaultPoints } from './points.js';

/**
 * What two cards have in common: everything, the suit, the rank or nothing.
 *
 * @group Scoring
 */
export type MatchKind = 'pair' | 'suit' | 'rank' | 'none';

/**
 * What two cards are worth together.
 *
 * @group Scoring
 */
export interface Score {
  /** What they have in common. */
  readonly kind: MatchKind;
  /** What that earns. */
  readonly points: number;
}

export function kindOf(a: Card, b: Card): MatchKind {
  if (a === b) return 'pair';
  // A code is suit, then rank. `suitOf` and `rankOf` would check the cards again on every turn.
  if (a.charCodeAt(0) === b.charCodeAt(0)) return 'suit';
  if (a.charCodeAt(1) === b.charCodeAt(1)) return 'rank';
  return 'none';
}

export function pointsFor(kind: MatchKind, points: Points): number {
  if (kind === 'pair') return points.pair;
  if (kind === 'suit') return points.suit;
  return kind === 'rank' ? points.rank : 0;
}

export function scoreOf(kind: MatchKind, points: Points): Score {
  return Object.freeze({ kind, points: pointsFor(kind, points) });
}

/**
 * Scores two cards as a turn would, with the standard points for any that are left out.
 *
 * @throws `invalid-card` for anything but exact codes; `invalid-option` for bad `points`.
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
  return scoreOf(kindOf(checkCard(a), checkCard(b)), checkPoints(withDefaultPoints(points)));
}
