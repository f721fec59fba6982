import { readObservation } from '../guards/observation.js';
import type { Observation } from '../views/observe.js';
import { checkRules, type Rules } from '../game/rules.js';
import { readGame } from '../guards/game.js';
import type { Game } from '../game/state.js';
import { checkChoice, checkOptions, checkProgress } from '../input/options.js';
import { refuseState } from '../input/state.js';
import { type Analysis, analysisOf } from './analysis.js';
import { createCache } from './cache.js';
import { type Grid, gridOf } from './grid.js';
import type { Objective } from './objective.js';
import { type FlipReview, reviewOf } from './review.js';

/**
 * Exact answers about any position. The first question about a set of rules solves their whole
 * game, which blocks the thread; later ones are read from a cache that the solver owns.
 *
 * @group Solving
 */
export interface Solver {
  /**
   * Values a position, and each of its legal moves, for `observation.player`.
   *
   * @throws `invalid-state` if it is not an observation; `unsupported-rules` beyond the solver.
   */
  readonly analyze: (observation: Observation) => Analysis;
  /**
   * Judges each flip so far, in order, by what could be known when it was chosen.
   *
   * @throws `invalid-state` if it is not a game; `unsupported-rules` beyond the solver.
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

function readGrid(rules: Rules): Grid {
  return gridOf(
    checkRules({ ...rules }, (field) =>
      refuseState('rules that createGame accepts', `bad ${field}`),
    ),
  );
}

/**
 * Makes a solver. It covers two players, with or without the extra turn, up to 6 pairs and 10 turns
 * each, on a deck of some suits × some ranks up to 4 × 4, within 256 MB.
 *
 * @param options - The `objective`, by default `'win'`, and `onProgress`, which is told a fraction
 * that rises to 1 during each solve.
 * @throws `invalid-option` for bad options.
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
  readonly objective?: Objective | undefined;
  readonly onProgress?: ((fraction: number) => void) | undefined;
}): Solver {
  const { objective: given = 'win', onProgress } = checkOptions(options, [
    'objective',
    'onProgress',
  ]);
  const objective = checkChoice<Objective>(given, 'objective', ['win', 'margin']);
  const solutionOf = createCache(objective, checkProgress(onProgress));

  function analyze(observation: Observation): Analysis {
    observation = readObservation(observation);
    const grid = readGrid(observation.rules);
    return analysisOf(observation, grid, objective, solutionOf(observation.rules, grid));
  }

  function review(game: Game): readonly FlipReview[] {
    game = readGame(game);
    readGrid(game.rules);
    return reviewOf(game, analyze);
  }

  return Object.freeze({ analyze, review });
}
