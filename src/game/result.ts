import { isNumber } from '../input/shape.js';
import { checkGame, refuseGame } from './shape.js';
import type { Game } from './state.js';
import { isCleared } from './turn.js';

/**
 * How a game ended.
 *
 * @group Scoring
 */
export interface Result {
  /** Who alone has most points, or `null` on a draw. */
  readonly winner: number | null;
  /** Everyone who has the top score, ascending. */
  readonly leaders: readonly number[];
  /** Each player's points. */
  readonly scores: readonly number[];
  /** Why it ended. A board cleared on the last turn counts as cleared. */
  readonly reason: 'board-cleared' | 'turns-exhausted';
}

/**
 * Tells how the game ended, or returns `null` while it goes on.
 *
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
  checkGame(game);
  if (game.phase !== 'over') return null;
  const scores = [...game.scores];
  if (!scores.every(isNumber)) refuseGame(game);
  const top = Math.max(...scores);
  const leaders = scores.map((_, player) => player).filter((player) => scores[player] === top);
  return Object.freeze({
    winner: leaders.length === 1 ? leaders[0]! : null,
    leaders: Object.freeze(leaders),
    scores: game.scores,
    reason: isCleared(game.rules, game.matched.length / 2) ? 'board-cleared' : 'turns-exhausted',
  });
}
