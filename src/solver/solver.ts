import { validateCallback, validateChoice, validateOptions } from '../base/values.js';
import type { OnProgress } from '../base/work.js';
import type { Observation } from '../rules/observation.js';
import type { Rules } from '../rules/rules.js';
import type { Game } from '../rules/state.js';
import { validateGame, validateObservation } from '../validation/game-state.js';
import type { Analysis } from './analysis.js';
import { type Cache, createCache } from './cache.js';
import { assertTwoOfEach, knowledgeFor } from './coverage.js';
import type { Objective } from './objective.js';
import { createPreparer } from './prepare.js';
import { createQuery, QUERY } from './query.js';
import { type FlipReview, reviewOf } from './review.js';

/**
 * Exact answers about any position. They are read from a solution of the whole game, which the
 * solver keeps. `prepare` makes it without blocking the thread, or else the first question does.
 *
 * @group Solving
 */
export interface Solver {
  /**
   * Solves a set of rules in slices of about 8 ms, so that a page goes on drawing. Afterwards
   * `analyze`, `review` and a `perfectBot` on this solver have nothing to solve under those rules.
   *
   * It solves for the solver's objective, and then for the margin if both fit in memory. A question
   * that is asked meanwhile finishes the same solve at once. Calls that have work to do take turns,
   * and one for rules that are already solved waits for nothing.
   *
   * @param rules - A game's `rules`.
   * @returns A promise that resolves when the rules are solved.
   * @throws As a rejection: `invalid-option` if these are not a game's rules; `unsupported-rules` if
   * they are beyond the solver's limits. It also rejects with whatever `onProgress` throws.
   * @example
   * ```ts
   * import { createGame, observe } from 'memoria-de-baralho';
   * import { createSolver } from 'memoria-de-baralho/solver';
   *
   * const [game, solver] = [createGame(), createSolver()];
   * await solver.prepare(game.rules);
   * solver.analyze(observe(game)).moves.length; // => 12
   * ```
   */
  readonly prepare: (rules: Rules) => Promise<void>;
  /**
   * Values a position, and each of its legal moves, for `observation.player`.
   *
   * @param observation - The position, from `observe(game)`.
   * @returns The value of the position, and every legal move with its value.
   * @throws `invalid-state` if it is not an observation that a game could give; `unsupported-rules`
   * if the rules are beyond the solver's limits.
   */
  readonly analyze: (observation: Observation) => Analysis;
  /**
   * Judges each flip so far, in order, by what could be known when it was chosen.
   *
   * @param game - A game in any phase.
   * @returns One entry for each card shown, with its value beside that of the best choice.
   * @throws `invalid-state` if it is not a game; `unsupported-rules` if the rules are beyond the
   * solver's limits.
   * @example
   * ```ts
   * import { createGame, playTurn } from 'memoria-de-baralho';
   * import { createSolver } from 'memoria-de-baralho/solver';
   *
   * // The second player finds the twin of card 0, and then shows another.
   * const game = playTurn(playTurn(createGame({ seed: 1 }), 0, 2), 8, 6);
   * const flips = createSolver().review(game);
   * flips.map((flip) => flip.loss > 0); // => [false, false, false, true]
   * ```
   */
  readonly review: (game: Game) => readonly FlipReview[];
}

/**
 * Makes a solver for two players. It covers the standard game, and variants within its
 * [limits](../../docs/solver.md#limits).
 *
 * @param options - What to play for, and a callback for progress.
 * @returns A solver. It solves nothing until it is asked a question.
 * @throws `invalid-option` if an option is unknown or of the wrong type.
 * @example
 * ```ts
 * import { createGame, observe } from 'memoria-de-baralho';
 * import { createSolver } from 'memoria-de-baralho/solver';
 *
 * const { value } = createSolver().analyze(observe(createGame()));
 * value.toFixed(4); // => '0.3633'
 * ```
 * @group Solving
 */
export function createSolver(options?: {
  /** What to play for. The default is `'win'`. */
  readonly objective?: Objective | undefined;
  /**
   * A callback that is given a fraction, which rises to 1 once in each `prepare` that has work to do.
   * Outside `prepare`, it does so in each solve that a question starts.
   */
  readonly onProgress?: ((fraction: number) => void) | undefined;
}): Solver {
  const given = validateOptions(options, ['objective', 'onProgress']);
  const { objective: asked = 'win' } = given;
  const objective = validateChoice<Objective>(asked, 'objective', ['win', 'margin']);
  const onProgress = validateCallback(given.onProgress, 'onProgress');
  return solverOn(createCache(objective), objective, onProgress);
}

/** The tests pass a cache with a small limit. */
export function solverOn(cache: Cache, objective: Objective, onProgress: OnProgress): Solver {
  const { prepare, isPreparing } = createPreparer(cache, onProgress);
  // A question's own progress would upset the bar that `prepare` is filling.
  const query = createQuery(cache, objective, (fraction) => isPreparing() || onProgress(fraction));
  const analyze = (observation: Observation): Analysis =>
    query(validateObservation(observation), { mayStall: true });
  Object.defineProperty(analyze, QUERY, { value: query });

  function review(game: Game): readonly FlipReview[] {
    game = validateGame(game);
    // Rules beyond the solver are refused even if there is no flip to judge.
    assertTwoOfEach(game);
    knowledgeFor(game.rules);
    return reviewOf(game, analyze);
  }

  return Object.freeze({ prepare, analyze, review });
}
