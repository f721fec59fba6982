import type { Game, Skip, Turn } from './state.js';

/** One step of a game: a position that was revealed, or the function that ended a turn. */
export type Move = number | 'endTurn' | 'skipTurn';

/** The parts of a game, an observation or a save that say what was played. */
export interface History extends Pick<Game, 'revealed'> {
  readonly turns: readonly Pick<Turn, 'positions'>[];
  readonly skips?: readonly Pick<Skip, 'after' | 'revealed'>[] | undefined;
}

/** How many turns have been finished or skipped. */
export function turnsPlayedIn({ turns, skips = [] }: Omit<History, 'revealed'>): number {
  return turns.length + skips.length;
}

/** How many moves there have been since the deal. A finished turn is two cards and its end. */
export function stepOf({ turns, skips = [], revealed }: History): number {
  const skipMoves = skips.reduce((sum, skip) => sum + skip.revealed.length + 1, 0);
  return 3 * turns.length + skipMoves + revealed.length;
}

/** Every move since the deal, in the order played. */
export function movesOf({ turns, skips = [], revealed }: History): Move[] {
  const moves: Move[] = [];
  let skipped = 0;
  for (let finished = 0; finished <= turns.length; finished++) {
    while (skipped < skips.length && skips[skipped]!.after === finished) {
      moves.push(...skips[skipped++]!.revealed, 'skipTurn');
    }
    if (finished === turns.length) moves.push(...revealed);
    else moves.push(turns[finished]!.positions[0], turns[finished]!.positions[1], 'endTurn');
  }
  return moves;
}
