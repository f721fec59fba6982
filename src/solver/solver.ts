import { describe, throwFault } from '../base/faults.js';
import { isObject, validateCallback, validateChoice, validateOptions } from '../base/values.js';
import type { Observation } from '../rules/observation.js';
import type { Rules } from '../rules/rules.js';
import type { Game } from '../rules/state.js';
import { validateGame, validateObservation } from '../validation/game-state.js';
import { type Analysis, analysisOf } from './analysis.js';
import { createCache } from './cache.js';
import { assertTwoOfEach, knowledgeFor } from './coverage.js';
import { encodeKnowledge } from './knowledge/encoding.js';
import type { Knowledge } from './knowledge/knowledge.js';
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

interface QueryOptions {
  /** The default is the solver's objective. */
  readonly objective?: Objective;
  /** An objective that will be asked for next. If both do not fit, nothing is solved. */
  readonly next?: Objective;
  /** Whether the turn may be a stall: two known cards that are no pair. */
  readonly mayStall: boolean;
}

/** The solver's internal query, which its bots use too. */
type Query = (observation: Observation, options: QueryOptions) => Analysis;

// The query hangs on `analyze`, so a spread of a solver keeps it. The symbol is a registered one, as
// an app can load the ESM and the CommonJS build at once.
const QUERY = /* @__PURE__ */ Symbol.for('memoria-de-baralho.query');

function createQuery(defaultObjective: Objective, onProgress: (fraction: number) => void): Query {
  const reserve = createCache(onProgress);
  const knowledgeByRules = new WeakMap<Rules, Knowledge>();
  return (observation, { objective = defaultObjective, next, mayStall }) => {
    const { rules } = observation;
    assertTwoOfEach(observation);
    const knowledge = knowledgeByRules.get(rules) ?? knowledgeFor(rules);
    knowledgeByRules.set(rules, knowledge);
    const encoding = encodeKnowledge(observation, knowledge);
    const solution = reserve(rules, knowledge, objective);
    if (next) reserve(rules, knowledge, next);
    return analysisOf(observation, encoding, solution(), mayStall);
  };
}

/** The query of a solver from `createSolver`. It throws for anything else. */
export function queryOf(solver: unknown): Query {
  const query: unknown = isObject(solver) && Reflect.get(Object(solver.analyze), QUERY);
  return query
    ? (query as Query)
    : throwFault('solver', 'come from createSolver', describe(solver));
}

/**
 * Makes a solver for two players. It keeps its solutions within 256 MB, and covers these rules:
 *
 * - If near misses score: up to 8 pairs and 10 turns each, from a deck of suits × ranks up to 4 × 4.
 * - If only pairs score: up to 40 pairs from any deck, with or without a turn limit.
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
  /** A callback that is called during each solve, with a fraction that rises to 1. */
  readonly onProgress?: ((fraction: number) => void) | undefined;
}): Solver {
  const { objective = 'win', onProgress } = validateOptions(options, ['objective', 'onProgress']);
  const validated = validateChoice<Objective>(objective, 'objective', ['win', 'margin']);
  const query = createQuery(validated, validateCallback(onProgress, 'onProgress'));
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

  return Object.freeze({ analyze, review });
}
