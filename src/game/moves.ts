import { isNumber } from '../base/values.js';
import type { Game, Position } from '../rules/state.js';
import { afterReveal, afterSkip, afterTurn, legalMovesIn, mayShow } from '../rules/turn.js';
import { validateGame } from '../validation/game-state.js';
import {
  assertAwaitsCard,
  assertAwaitsEndTurn,
  toIndex,
  validateMove,
} from '../validation/legality.js';
import { sealGame } from '../validation/save-format.js';

/**
 * Shows a card. After the second card of a turn, the game stays in `review` until {@link endTurn}.
 *
 * @param game - A game that is waiting for a card.
 * @param position - An index that runs row by row, or `{ row, column }`. All count from 0.
 * @returns A new state with that card face up. `game` itself does not change.
 * @throws
 * - `invalid-state` if `game` is not a game.
 * - `game-over` if the game has ended.
 * - `turn-complete` if two cards are up already.
 * - `invalid-position` if the position is not on the board.
 * - `already-revealed` if the card was the first of this turn.
 * - `already-matched` if the card belongs to a pair that was found.
 * @example
 * ```ts
 * import { createGame, reveal } from 'memoria-de-baralho';
 *
 * const game = reveal(reveal(createGame(), 0), { row: 1, column: 2 });
 * game.revealed; // => [0, 5]
 * game.phase; // => 'review'
 * ```
 * @group Playing
 */
export function reveal(game: Game, position: Position): Game {
  game = validateGame(game);
  return sealGame(afterReveal(game, validateMove(game, position)));
}

/**
 * Scores the two cards that are up, leaves them up if they are a pair, and passes the turn.
 *
 * @param game - A game in `review`.
 * @returns A new state, at the start of the next turn or at the end of the game.
 * @throws
 * - `invalid-state` if `game` is not a game.
 * - `game-over` if the game has ended.
 * - `turn-incomplete` if fewer than two cards are up.
 * @example
 * ```ts
 * import { createGame, endTurn, reveal } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'cq', 'ck', 'cq'] });
 * endTurn(reveal(reveal(game, 0), 1)).scores; // => [30, 0]
 * ```
 * @group Playing
 */
export function endTurn(game: Game): Game {
  game = validateGame(game);
  assertAwaitsEndTurn(game.phase);
  return sealGame(afterTurn(game));
}

/**
 * Plays a whole turn: {@link reveal} twice, then {@link endTurn}.
 *
 * @param game - A game at the start of a turn.
 * @param first - The position to show first.
 * @param second - The position to show second.
 * @returns A new state, at the start of the next turn or at the end of the game.
 * @throws The codes of {@link reveal}, if either card cannot be shown.
 * @example
 * ```ts
 * import { createGame, playTurn } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'cq', 'ck', 'cq'] });
 * playTurn(game, 0, 2).matched; // => [0, 2]
 * ```
 * @group Playing
 */
export function playTurn(game: Game, first: Position, second: Position): Game {
  return endTurn(reveal(reveal(game, first), second));
}

/**
 * Gives up the current turn, for a turn timer or a player who has gone.
 *
 * It scores nothing, uses up a turn and moves to the next player, so it can end the game. A card
 * that is up is turned down again, and counts as seen.
 *
 * @param game - A game that is waiting for a card.
 * @returns A new state, at the start of the next turn or at the end of the game.
 * @throws
 * - `invalid-state` if `game` is not a game.
 * - `game-over` if the game has ended.
 * - `turn-complete` if two cards are up. Call {@link endTurn} then.
 * @example
 * ```ts
 * import { createGame, reveal, skipTurn } from 'memoria-de-baralho';
 *
 * const game = skipTurn(reveal(createGame(), 4));
 * game.player; // => 1
 * game.skips; // => [{ player: 0, after: 0, revealed: [4] }]
 * ```
 * @group Playing
 */
export function skipTurn(game: Game): Game {
  game = validateGame(game);
  assertAwaitsCard(game.phase);
  return sealGame(afterSkip(game));
}

/**
 * Tells whether {@link reveal} would accept a position.
 *
 * @param game - A game in any phase.
 * @param position - The position to ask about.
 * @returns `true` if the card there may be shown now. A position that is off the board is `false`.
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { canReveal, createGame, reveal } from 'memoria-de-baralho';
 *
 * const game = reveal(createGame(), 0);
 * [0, 1, 12].map((position) => canReveal(game, position)); // => [false, true, false]
 * ```
 * @group Playing
 */
export function canReveal(game: Game, position: Position): boolean {
  game = validateGame(game);
  const index = toIndex(position, game.rules);
  return isNumber(index) && mayShow(game, index);
}

/**
 * Lists the positions that may be shown now.
 *
 * @param game - A game in any phase.
 * @returns A new array of indexes, in ascending order. It is empty in `review` and `over`.
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, legalMoves, reveal } from 'memoria-de-baralho';
 *
 * legalMoves(reveal(createGame({ rows: 2, columns: 2 }), 1)); // => [0, 2, 3]
 * ```
 * @group Playing
 */
export function legalMoves(game: Game): number[] {
  return legalMovesIn(validateGame(game));
}
