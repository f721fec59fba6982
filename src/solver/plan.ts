// What a solver needs for one set of rules. Whether that fits is settled here, from the rules alone.
import { shared, type Work } from '../base/work.js';
import type { Rules } from '../rules/rules.js';
import { throwUnsupported } from './coverage.js';
import type { Classes } from './knowledge/knowledge.js';
import type { Objective } from './objective.js';
import { listSituations, type Situations } from './situations.js';
import { rowLengthsOf, type Solution, solve } from './solution.js';

/** One solve, which any caller may go on with. Once it is done, `run` gives its solution at once. */
export interface Solve {
  readonly objective: Objective;
  readonly bytes: number;
  readonly run: () => Work<Solution>;
  isDone: boolean;
}

export interface Plan {
  readonly classes: Classes;
  /** The solve for the solver's objective, and then that for the margin, if both fit together. */
  readonly solves: readonly Solve[];
  /** It throws for a solve that was left out. */
  readonly solveFor: (objective: Objective) => Solve;
}

export const MEGABYTE = 2 ** 20;
// Allowances for the objects and map entries behind a class, a stage and a lead that is not settled.
const [CLASS_BYTES, STAGE_BYTES, LEAD_BYTES] = [160, 512, 80];
const SHORT_GAME = 16;

/** A solution's memory, without its classes: 8 bytes for each value, 4 for each row's start, and its situations. */
function bytesOf(classes: Classes, situations: Situations): number {
  let bytes = rowLengthsOf(classes, situations).reduce((sum, length) => sum + 8 * length + 4, 0);
  for (const { slots } of situations.stages.values())
    bytes += STAGE_BYTES + slots.size * LEAD_BYTES;
  return bytes;
}

/** The memory of these plans. Classes that several of them share count once. */
export function totalOf(plans: readonly Pick<Plan, 'classes' | 'solves'>[]): number {
  let total = 0;
  for (const { bytes } of plans.flatMap(({ solves }) => solves)) total += bytes;
  for (const { count } of new Set(plans.map(({ classes }) => classes)))
    total += count * CLASS_BYTES;
  return total;
}

function* listSolve(rules: Rules, objective: Objective, classes: Classes): Work<Solve> {
  const situations = yield* listSituations(rules, objective);
  const listed: Solve = {
    objective,
    bytes: bytesOf(classes, situations),
    run: shared(function* () {
      const solution = yield* solve(classes, situations);
      listed.isDone = true;
      return solution;
    }),
    isDone: false,
  };
  return listed;
}

/** Allocates no table. It throws if even the solver's own objective does not fit. */
export function* makePlan(
  rules: Rules,
  objective: Objective,
  classes: Classes,
  maxBytes: number,
): Work<Plan> {
  const fits = (...solves: Solve[]): boolean => totalOf([{ classes, solves }]) <= maxBytes;
  function refuse(...solves: Solve[]): never {
    const needed = Math.ceil(totalOf([{ classes, solves }]) / MEGABYTE);
    throwUnsupported(
      `what fits in ${maxBytes / MEGABYTE} MB`,
      `needs at least ${needed} MB. Try fewer turns, or rounder points`,
    );
  }

  // Listing a huge game's situations is slow, so this fails early if a shorter game does not fit.
  for (let turns = SHORT_GAME; turns < (rules.turnsPerPlayer ?? 0); turns *= 4) {
    const shorter = yield* listSolve({ ...rules, turnsPerPlayer: turns }, objective, classes);
    if (!fits(shorter)) refuse(shorter);
  }
  const own = yield* listSolve(rules, objective, classes);
  if (!fits(own)) refuse(own);
  // `perfectBot` breaks its ties by the margin.
  const wanted = objective === 'margin' ? [own] : [own, yield* listSolve(rules, 'margin', classes)];
  const solves = fits(...wanted) ? wanted : [own];
  return {
    classes,
    solves,
    solveFor: (asked) => solves.find((each) => each.objective === asked) ?? refuse(...wanted),
  };
}
