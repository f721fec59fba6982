import type { Card } from '../cards/card.js';
import { checkHistory } from './shape.js';
import { type Standing, standingOf } from './standing.js';
import type { Game, Turn } from './state.js';

/**
 * What someone who forgets nothing knows. It is for bots and the solver: shown to a person, it
 * would do their remembering for them.
 *
 * @group Who sees what
 */
export interface Observation extends Standing {
  /** By position, every card shown so far, and `null` for the rest. */
  readonly known: readonly (Card | null)[];
  /** The finished turns. */
  readonly turns: readonly Turn[];
}

/** Every position shown so far, in order, repeats included. */
export function flipsOf({ turns, revealed }: Pick<Game, 'turns' | 'revealed'>): number[] {
  const flips: number[] = [];
  for (let index = 0; index < turns.length; index++) {
    const { positions } = turns[index]!;
    flips.push(positions[0], positions[1]);
  }
  for (let index = 0; index < revealed.length; index++) flips.push(revealed[index]!);
  return flips;
}

/**
 * Returns everything that has been shown so far, and nothing that has not.
 *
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
  checkHistory(game);
  const known = Array<Card | null>(game.board.length).fill(null);
  for (const position of flipsOf(game)) known[position] = game.board[position]!;
  return Object.freeze(
    Object.assign(standingOf(game), { known: Object.freeze(known), turns: game.turns }),
  );
}
