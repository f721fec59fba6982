// The cache keeps and drops whole plans, and ends a slice before it drops any to take a new one in.
// So what it holds can change how long an answer takes, but never the answer, nor whether there is one.
import { END_OF_SLICE, shared, type Work } from '../base/work.js';
import type { Rules } from '../rules/rules.js';
import type { Knowledge } from './knowledge/knowledge.js';
import type { Objective } from './objective.js';
import { makePlan, MEGABYTE, type Plan, totalOf } from './plan.js';

export interface Cache {
  /** The plan for these rules, if it is kept. */
  find(rules: Rules, knowledge: Knowledge): Plan | undefined;
  /** Finds the plan, or makes it and drops the oldest others for room. It throws if it cannot fit. */
  reserve(rules: Rules, knowledge: Knowledge): Work<Plan>;
  /**
   * Does some work, during which these rules' plan is not dropped. A plan that does not fit beside it
   * can still be reserved between two steps, and is dropped at the next.
   */
  holding(rules: Rules, knowledge: Knowledge, work: Work<void>): Work<void>;
  bytes(): number;
}

/** A solution depends neither on the board's shape, nor on which suits and ranks the deck has. */
function nameOf({ turnsPerPlayer, extraTurnOnMatch, points }: Rules, knowledge: Knowledge): string {
  const { pair, suit, rank } = points;
  return [knowledge.name, turnsPerPlayer, extraTurnOnMatch, pair, suit, rank].join();
}

export function createCache(objective: Objective, maxBytes: number = 256 * MEGABYTE): Cache {
  // By name, oldest first.
  const plans = new Map<string, Plan & { knowledgeName: string }>();
  // The plans that are being made, so that a second caller goes on with the same work.
  const drafts = new Map<string, () => Work<Plan>>();
  let held: string | undefined;

  const bytes = (): number => totalOf([...plans.values()]);

  function makeRoomFor(wanted: string): void {
    for (const name of plans.keys()) {
      if (name !== wanted && name !== held && bytes() > maxBytes) plans.delete(name);
    }
  }

  function* draft(rules: Rules, { name, listClasses }: Knowledge): Work<Plan> {
    const similar = [...plans.values()].find(({ knowledgeName }) => knowledgeName === name);
    const classes = similar?.classes ?? (yield* listClasses());
    return yield* makePlan(rules, objective, classes, maxBytes);
  }

  function* reserve(rules: Rules, knowledge: Knowledge): Work<Plan> {
    const name = nameOf(rules, knowledge);
    if (plans.has(name)) return plans.get(name)!;
    const goOn = drafts.get(name) ?? shared(() => draft(rules, knowledge));
    drafts.set(name, goOn);
    try {
      const plan = yield* goOn();
      // Whoever has just been told that a solution is there gets to use it before it is dropped.
      if (totalOf([...plans.values(), plan]) > maxBytes) yield END_OF_SLICE;
      plans.set(name, { ...plan, knowledgeName: knowledge.name });
      makeRoomFor(name);
      return plan;
    } finally {
      drafts.delete(name);
    }
  }

  function* holding(rules: Rules, knowledge: Knowledge, work: Work<void>): Work<void> {
    const name = (held = nameOf(rules, knowledge));
    try {
      for (const step of work) {
        yield step;
        makeRoomFor(name);
      }
    } finally {
      held = undefined;
      makeRoomFor(name);
    }
  }

  return {
    find: (rules, knowledge) => plans.get(nameOf(rules, knowledge)),
    reserve,
    holding,
    bytes,
  };
}
