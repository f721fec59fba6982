// A situation is all of a position but its knowledge: its stage, and the lead of the player on turn.
// The situations with the same pairs found are numbered, and a class's row has a slot for each.
import type { Work } from '../base/work.js';
import type { Rules } from '../rules/rules.js';
import { cellsSeenIn, type Counts } from './knowledge/counts.js';
import { type Objective, outcomeOf } from './objective.js';
import { listSteps, reachStages, type Stage, stageKey, type Step } from './stages.js';

/** Every row starts with these values, for the situations whose outcome no play can change. */
export const SETTLED: readonly number[] = [-1, 0, 1];

export interface Situations {
  readonly rules: Rules;
  readonly objective: Objective;
  readonly steps: readonly Step[];
  readonly stages: ReadonlyMap<number, Stage>;
}

export function leadAfter(lead: number, { points, gain, sign }: Step): number {
  return sign * (lead + points - gain);
}

/** The slot of a lead in a stage, or `undefined` if no game leads there. */
export function slotIn(
  { slots, swing }: Stage,
  lead: number,
  objective: Objective,
): number | undefined {
  const worst = outcomeOf(objective, lead + swing[0]);
  return worst === outcomeOf(objective, lead + swing[1]) ? SETTLED.indexOf(worst) : slots.get(lead);
}

/** It takes a turn to find a pair and a miss to see two cells, so a class needs no earlier stage. */
export function rowLengthOf({ rules, stages }: Situations, counts: Counts): number {
  const fewestTurns = counts.matched + Math.ceil(cellsSeenIn(counts) / 2);
  return stages.get(stageKey(rules, fewestTurns, counts.matched))?.rowLength ?? SETTLED.length;
}

export function* listSituations(rules: Rules, objective: Objective): Work<Situations> {
  const steps = listSteps(rules, objective);
  const stages = yield* reachStages(rules, steps);
  function reach(stage: Stage, lead: number): void {
    if (slotIn(stage, lead, objective) === undefined) stage.slots.set(lead, 0);
  }

  reach(stages.get(0)!, 0);
  for (const { slots, next } of stages.values()) {
    for (const lead of slots.keys())
      next.forEach((to, at) => reach(to, leadAfter(lead, steps[at]!)));
    yield;
  }
  // The latest turns get the first slots. So a turn leads to an earlier slot, and a class that takes
  // many turns to reach needs only the start of a row.
  const rowLengths: number[] = [];
  for (const stage of [...stages.values()].reverse()) {
    stage.rowLength = rowLengths[stage.pairsFound] ?? SETTLED.length;
    for (const lead of stage.slots.keys()) stage.slots.set(lead, stage.rowLength++);
    rowLengths[stage.pairsFound] = stage.rowLength;
    yield;
  }
  return { rules, objective, steps, stages };
}
