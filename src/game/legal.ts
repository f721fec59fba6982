import { GameError } from '../error.js';
import { describe } from '../input/describe.js';
import { indexOf, type Position } from './position.js';
import { checkGame } from './shape.js';
import type { Game, Phase } from './state.js';

type PhaseObstacle = 'game-over' | 'turn-complete';
type Obstacle = PhaseObstacle | 'invalid-position' | 'already-revealed' | 'already-matched';

function obstacleIn(phase: Phase): PhaseObstacle | undefined {
  if (phase === 'over') return 'game-over';
  return phase === 'review' ? 'turn-complete' : undefined;
}

/** The one statement of which cards may be shown: what forbids this one, if anything does. */
function obstacleTo(game: Game, index: number | undefined): Obstacle | undefined {
  const obstacle = obstacleIn(game.phase);
  if (obstacle) return obstacle;
  if (index === undefined) return 'invalid-position';
  if (game.phase === 'second' && game.revealed[0] === index) return 'already-revealed';
  return game.matched.includes(index) ? 'already-matched' : undefined;
}

/** Throws unless the phase lets a card be shown. */
export function checkCanShow(phase: Phase): void {
  const obstacle = obstacleIn(phase);
  if (obstacle === 'game-over') throw new GameError(obstacle, 'The game is over; start a new one.');
  if (obstacle) throw new GameError(obstacle, 'Two cards are already up; call endTurn.');
}

function refuseMove(game: Game, position: unknown, obstacle: Obstacle): never {
  checkCanShow(game.phase);
  const index = indexOf(position, game.rules);
  const { rows, columns } = game.rules;
  throw new GameError(
    obstacle,
    index === undefined
      ? `Position must be a whole number from 0 to ${game.board.length - 1}, or { row, column } ` +
          `within ${rows} × ${columns}, from 0; got ${describe(position)}.`
      : `The card at position ${index} is face up already; choose a hidden one.`,
  );
}

/** Returns the index of a position that may be shown, and throws for any other. */
export function checkMove(game: Game, position: unknown): number {
  const index = indexOf(position, game.rules);
  const obstacle = obstacleTo(game, index);
  return obstacle ? refuseMove(game, position, obstacle) : index!;
}

/**
 * Tells whether {@link reveal} would accept a position. A bad position is `false`, never a throw.
 *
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
  checkGame(game);
  return !obstacleTo(game, indexOf(position, game.rules));
}

/**
 * Lists the positions that may be shown, ascending. There are none in `review` and `over`.
 *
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
  checkGame(game);
  const moves: number[] = [];
  for (let index = 0; index < game.board.length; index++) {
    if (!obstacleTo(game, index)) moves.push(index);
  }
  return moves;
}
