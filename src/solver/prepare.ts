import { throwConflict } from '../base/faults.js';
import { isObject } from '../base/values.js';
import { type OnProgress, runInSlices, type Work } from '../base/work.js';
import type { Rules } from '../rules/rules.js';
import { validateRulesField } from '../validation/game-options.js';
import type { Cache } from './cache.js';
import { knowledgeFor } from './coverage.js';
import type { Knowledge } from './knowledge/knowledge.js';

interface Preparer {
  readonly prepare: (rules: Rules) => Promise<void>;
  readonly isPreparing: () => boolean;
}

export function createPreparer(cache: Cache, onProgress: OnProgress): Preparer {
  let running: Promise<void> | undefined;

  /** Does the solves that are left, each as an equal part of one rise to 1. */
  function* solveAll(rules: Rules, knowledge: Knowledge): Work<void> {
    const { solves } = yield* cache.reserve(rules, knowledge);
    const left = solves.filter(({ isDone }) => !isDone);
    for (const [at, { run }] of left.entries()) {
      for (const fraction of run()) {
        yield typeof fraction === 'number' && fraction < 1
          ? (at + fraction) / left.length
          : undefined;
      }
    }
    yield 1;
  }

  async function prepare(given: Rules): Promise<void> {
    if (isObject(given) && isObject(given.rules)) {
      throwConflict('prepare takes rules, and not a game or a view. Pass game.rules');
    }
    const rules = validateRulesField(given);
    const knowledge = knowledgeFor(rules);
    while (!cache.find(rules, knowledge)?.solves.every(({ isDone }) => isDone)) {
      // Calls take turns. Two solves at once might not fit, and would mix their progress.
      if (running) await Promise.allSettled([running]);
      else return takeTurn(cache.holding(rules, knowledge, solveAll(rules, knowledge)));
    }
  }

  function takeTurn(work: Work<void>): Promise<void> {
    running = Promise.resolve()
      .then(() => runInSlices(work, onProgress))
      .finally(() => (running = undefined));
    return running;
  }

  return { prepare, isPreparing: () => running !== undefined };
}
