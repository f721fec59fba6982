import { GameError } from '../base/error.js';
import { type OnProgress, runInSlices, type Work } from '../base/work.js';
import type { Rules } from '../rules/rules.js';
import { validateRulesField } from '../validation/game-options.js';
import type { Reserve } from './cache.js';
import { knowledgeFor } from './coverage.js';
import type { Knowledge } from './knowledge/knowledge.js';
import type { Objective } from './objective.js';

export function createPrepare(
  reserve: Reserve,
  objective: Objective,
  onProgress: OnProgress,
): (rules: Rules) => Promise<void> {
  // Calls take turns. Two solves at once could evict each other, and would mix their progress.
  let latest: Promise<unknown> = Promise.resolve();

  function* solveBoth(rules: Rules, knowledge: Knowledge): Work<void> {
    const solve = yield* reserve(rules, knowledge, objective);
    yield* solve();
    try {
      // `perfectBot` breaks its ties by the margin.
      const solveForMargin = yield* reserve(rules, knowledge, 'margin');
      yield* solveForMargin();
    } catch (error) {
      // The two do not fit together, and `analyze` and `review` need only the first.
      if (!(error instanceof GameError)) throw error;
    }
  }

  return async (given) => {
    const rules = validateRulesField(given);
    const steps = solveBoth(rules, knowledgeFor(rules));
    const done = latest.then(() => runInSlices(steps, onProgress));
    latest = done.catch(() => undefined);
    await done;
  };
}
