// The solver's internal query, which `perfectBot` uses too.
import { describe, throwFault } from '../base/faults.js';
import { type OnProgress, runAtOnce } from '../base/work.js';
import { isObject } from '../base/values.js';
import type { Observation } from '../rules/observation.js';
import type { Rules } from '../rules/rules.js';
import { type Analysis, analysisOf } from './analysis.js';
import type { Cache } from './cache.js';
import { assertTwoOfEach, knowledgeFor } from './coverage.js';
import { encodeKnowledge } from './knowledge/encoding.js';
import type { Knowledge } from './knowledge/knowledge.js';
import type { Objective } from './objective.js';

interface QueryOptions {
  /** The default is the solver's objective. */
  readonly objective?: Objective;
  /** An objective that will be asked for next. If both do not fit, nothing is solved. */
  readonly next?: Objective;
  /** Whether the turn may be a stall: two known cards that are no pair. */
  readonly mayStall: boolean;
}

type Query = (observation: Observation, options: QueryOptions) => Analysis;

// The query hangs on `analyze`, so a spread of a solver keeps it. The symbol is a registered one, as
// an app can load the ESM and the CommonJS build at once.
export const QUERY = /* @__PURE__ */ Symbol.for('memoria-de-baralho.query');

export function createQuery(cache: Cache, own: Objective, onProgress: OnProgress): Query {
  const knowledgeByRules = new WeakMap<Rules, Knowledge>();
  return (observation, { objective = own, next, mayStall }) => {
    const { rules } = observation;
    assertTwoOfEach(observation);
    const knowledge = knowledgeByRules.get(rules) ?? knowledgeFor(rules);
    knowledgeByRules.set(rules, knowledge);
    const encoding = encodeKnowledge(observation, knowledge);
    const { solveFor } = runAtOnce(cache.reserve(rules, knowledge), onProgress);
    if (next) solveFor(next);
    const solution = runAtOnce(solveFor(objective).run(), onProgress);
    return analysisOf(observation, encoding, solution, mayStall);
  };
}

/** The query of a solver from `createSolver`. It throws for anything else. */
export function queryOf(solver: unknown): Query {
  const query: unknown = isObject(solver) && Reflect.get(Object(solver.analyze), QUERY);
  if (!query) throwFault('solver', 'come from createSolver', describe(solver));
  return query as Query;
}
