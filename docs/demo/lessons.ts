import { type Card, type Game, type Observation, observe, replay } from 'memoria-de-baralho';
import type { FlipReview, Solver } from 'memoria-de-baralho/solver';
import { type Line, lineFrom } from './line.js';

/** A flip that was not the best, with what was known before it and what best play would follow. */
export interface Lesson extends FlipReview {
  /** Its number among the game's flips, from 0. */
  readonly index: number;
  readonly before: Observation;
  readonly card: Card;
  /** The line after the choice, and the line after the best choice. */
  readonly lines: readonly [chosen: Line, best: Line];
}

export interface Review {
  readonly flips: readonly FlipReview[];
  readonly lessons: readonly Lesson[];
}

export function reviewOf(game: Game, solver: Solver): Review {
  const states = [...replay(game)].filter(({ phase }) => phase !== 'review');
  const flips = solver.review(game);
  const lessons = flips.flatMap((flip, index): Lesson[] => {
    if (flip.loss === 0) return [];
    const state = states[index]!;
    const lines = [
      lineFrom(state, [flip.position], solver),
      lineFrom(state, flip.bestPositions, solver),
    ] as const;
    return [{ ...flip, index, before: observe(state), card: game.board[flip.position]!, lines }];
  });
  return { flips, lessons };
}
