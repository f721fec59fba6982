import { deepFreeze } from '../base/freeze.js';
import { type Card, validateCard } from '../cards/card.js';
import { type Result, resultOf } from '../rules/ending.js';
import { kindOf, type Points, pointsFor, type Score } from '../rules/scoring.js';
import type { Game } from '../rules/state.js';
import { validatePointOptions } from '../validation/game-options.js';
import { validateGame } from '../validation/game-state.js';

/**
 * Tells how a game ended.
 *
 * @param game - A game in any phase.
 * @returns The winner and the scores, or `null` while the game goes on.
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, playTurn, result } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 1, columns: 2 });
 * result(game); // => null
 * result(playTurn(game, 0, 1))?.winner; // => 0
 * ```
 * @group Scoring
 */
export function result(game: Game): Result | null {
  return deepFreeze(resultOf(validateGame(game)));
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
  const kind = kindOf(validateCard(a), validateCard(b));
  return Object.freeze({ kind, points: pointsFor(kind, validatePointOptions(points)) });
}
