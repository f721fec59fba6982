import { GameError } from '../error.js';
import { readGame } from '../guards/game.js';
import { describe } from '../input/describe.js';
import { indexOf, type Position } from './board.js';
import type { Game, Phase } from './state.js';

/** The one statement of which cards may be shown: a face-down one, while fewer than two are up. */
function mayShow({ phase, revealed, matched }: Game, index: number): boolean {
  const awaitsCard = phase === 'first' || phase === 'second';
  return awaitsCard && !revealed.includes(index) && !matched.includes(index);
}

/** Throws unless the game is waiting for a card. */
export function checkAwaitsCard(phase: Phase): void {
  if (phase === 'over') throw new GameError('game-over', 'The game is over; start a new one.');
  if (phase === 'review') {
    throw new GameError('turn-complete', 'Two cards are already up; call endTurn.');
  }
}

/** Throws unless the game is waiting for the end of a turn. */
export function checkAwaitsEnd({ phase, revealed }: Game): void {
  if (phase === 'review') return;
  checkAwaitsCard(phase);
  throw new GameError(
    'turn-incomplete',
    `A turn ends with two cards up; got ${revealed.length}. Call reveal.`,
  );
}

/** Returns the index of a position that may be shown, and throws for any other. */
export function checkMove(game: Game, position: unknown): number {
  checkAwaitsCard(game.phase);
  const index = indexOf(position, game.rules);
  if (index === undefined) {
    throw new GameError(
      'invalid-position',
      `Position must be a whole number from 0 to ${game.board.length - 1}, or { row, column } ` +
        `within ${game.rules.rows} × ${game.rules.columns}, from 0; got ${describe(position)}.`,
    );
  }
  if (mayShow(game, index)) return index;
  throw new GameError(
    game.revealed.includes(index) ? 'already-revealed' : 'already-matched',
    `The card at position ${index} is face up already; choose a hidden one.`,
  );
}

/**
 * Tells whether {@link reveal} would accept a position.
 *
 * @param game - A game in any phase.
 * @param position - The place to ask about.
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
  game = readGame(game);
  const index = indexOf(position, game.rules);
  return index !== undefined && mayShow(game, index);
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
  game = readGame(game);
  const moves: number[] = [];
  for (let index = 0; index < game.board.length; index++) {
    if (mayShow(game, index)) moves.push(index);
  }
  return moves;
}
