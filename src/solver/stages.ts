// A stage is the turns played and the pairs found. This file finds the stages that play can reach.
import type { Work } from '../base/work.js';
import { isOverAfter } from '../rules/ending.js';
import { cellCount, type Rules } from '../rules/rules.js';
import { MATCH_KINDS, pointsFor } from '../rules/scoring.js';
import { goesAgain } from '../rules/turn.js';
import { banked, type Objective } from './objective.js';

/** What a turn of one kind does. */
export interface Step {
  readonly pairsFound: number;
  readonly points: number;
  /** The part of the points that goes straight to the value. The rest goes to the lead. */
  readonly gain: number;
  /** 1 if the same player goes again, and -1 if the turn passes. */
  readonly sign: number;
}

export interface Stage {
  readonly played: number;
  readonly pairsFound: number;
  /** The stage after each step. There are none once the game is over. */
  next: readonly Stage[];
  /** The least and the most that the rest of the game can add to the lead. */
  swing: readonly [least: number, most: number];
  /** The leads that play reaches and that are not settled, each with its slot. */
  readonly slots: Map<number, number>;
  /** How many slots a row needs for this stage, and for the later ones with as many pairs found. */
  rowLength: number;
}

/** A step for each of `MATCH_KINDS`. */
export function listSteps(rules: Rules, objective: Objective): Step[] {
  return MATCH_KINDS.map((kind) => {
    const points = pointsFor(kind, rules.points);
    const sign = goesAgain(rules, kind) ? 1 : -1;
    return { pairsFound: kind === 'pair' ? 1 : 0, points, gain: banked(objective, points), sign };
  });
}

/** With no turn limit the turns played do not matter, and all share a stage. */
export function stageKey(rules: Rules, played: number, pairsFound: number): number {
  const turns = rules.turnsPerPlayer === null ? 0 : played;
  return turns * (cellCount(rules) / 2 + 1) + pairsFound;
}

/** Every stage by its key, earliest first. Their slots have yet to be assigned. */
export function* reachStages(rules: Rules, steps: readonly Step[]): Work<Map<number, Stage>> {
  const stages = new Map<number, Stage>();
  function stageAt(played: number, pairsFound: number): Stage {
    const key = stageKey(rules, played, pairsFound);
    const swing = [-Infinity, Infinity] as const;
    if (!stages.has(key)) {
      stages.set(key, { played, pairsFound, next: [], swing, slots: new Map(), rowLength: 0 });
    }
    return stages.get(key)!;
  }

  stageAt(0, 0);
  // A loop over a map also visits what is added on the way.
  for (const stage of stages.values()) {
    const { played, pairsFound } = stage;
    if (isOverAfter(rules, played, pairsFound)) continue;
    stage.next = steps.map((step) => stageAt(played + 1, pairsFound + step.pairsFound));
    yield;
  }
  // With no turn limit a stage leads to itself, and so its swing stays infinite.
  for (const stage of [...stages.values()].reverse()) {
    const changes = stage.next.flatMap(({ swing }, at) =>
      swing.map((later) => steps[at]!.points + steps[at]!.sign * later),
    );
    stage.swing = changes.length > 0 ? [Math.min(...changes), Math.max(...changes)] : [0, 0];
    yield;
  }
  return stages;
}
