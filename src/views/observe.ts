import type { Card } from '../cards/card.js';
import { movesOf } from '../game/record.js';
import type { Game, Skip, Turn } from '../game/state.js';
import { readGame } from '../guards/game.js';
import { type Standing, standingOf } from './standing.js';

/**
 * What a player who forgets nothing knows. It is for bots and the solver. Do not show it to a
 * person, because it would do their remembering for them.
 *
 * @group Who sees what
 */
export interface Observation extends Standing {
  /** The card at each position if it has ever been shown, and `null` if it has not. */
  readonly known: readonly (Card | null)[];
  /** The finished turns, without the skipped ones. */
  readonly turns: readonly Turn[];
  /** The skipped turns. The field is absent until the first skip. */
  readonly skips?: readonly Skip[];
}

/**
 * Tells everything that has been shown so far, and nothing that has not.
 *
 * @param game - A game in any phase.
 * @returns A frozen observation, to give to a bot or the solver.
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, observe, playTurn } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'cq', 'ck', 'cq'] });
 * observe(playTurn(game, 0, 1)).known; // => ['ck', 'cq', null, null]
 * ```
 * @group Who sees what
 */
export function observe(game: Game): Observation {
  game = readGame(game);
  const { board, turns, skips } = game;
  const moves = movesOf(game);
  const known = [...board].map((): Card | null => null);
  for (const move of moves) if (typeof move === 'number') known[move] = board[move]!;
  const observation = Object.assign(standingOf(game, moves), {
    known: Object.freeze(known),
    turns,
  });
  return Object.freeze(skips ? { ...observation, skips } : observation);
}
