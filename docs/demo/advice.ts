import { DEFAULT_RULES, type Game, observe } from 'memoria-de-baralho';
import type { Analysis, Solver } from 'memoria-de-baralho/solver';
import { type Review, reviewOf } from './lessons.js';

interface Advice {
  readonly hints?: Analysis;
  readonly review?: Review;
}

/**
 * Returns a function that gives a state's hints or its review. The first that is wanted starts the
 * solve, and there is no advice until `onSolved` is called.
 */
export function createAdvice(
  solver: Solver,
  onSolved: () => void,
): (game: Game, wantsHints: boolean) => Advice {
  const reviews = new WeakMap<Game, Review>();
  let solving: Promise<void> | undefined;
  let isSolved = false;
  return (game, wantsHints) => {
    if (game.phase !== 'over' && !wantsHints) return {};
    solving ??= solver.prepare(DEFAULT_RULES).then(() => {
      isSolved = true;
      onSolved();
    });
    if (!isSolved) return {};
    if (game.phase !== 'over') return { hints: solver.analyze(observe(game)) };
    if (!reviews.has(game)) reviews.set(game, reviewOf(game, solver));
    return { review: reviews.get(game)! };
  };
}
