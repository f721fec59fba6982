import { describe } from '../input/describe.js';
import { checkOptions, checkWhole, type Refuse, refuseOption } from '../input/options.js';
import { type Fields, isObject } from '../input/shape.js';

/**
 * What each kind of couple earns: a whole number from 0 to 1,000,000.
 *
 * @group Scoring
 */
export interface Points {
  /** For identical cards. 50 by default. */
  readonly pair: number;
  /** For two cards of one suit. 30 by default. */
  readonly suit: number;
  /** For two cards of one rank. 20 by default. */
  readonly rank: number;
}

const MAX_POINTS = 1_000_000;

export const DEFAULT_POINTS: Points = /* @__PURE__ */ Object.freeze({
  pair: 50,
  suit: 30,
  rank: 20,
});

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
