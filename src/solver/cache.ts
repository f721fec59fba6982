import type { Rules } from '../game/rules.js';
import { type Grid, refuseRules } from './grid.js';
import type { Objective } from './objective.js';
import { planSolution, type Solution } from './solution.js';

const MEGABYTE = 2 ** 20;
const MAX_MEGABYTES = 256;

/** Everything that a solution depends on: not the board's shape, nor which suits and ranks. */
function keyOf({ turnsPerPlayer, extraTurnOnMatch, points }: Rules, grid: Grid): string {
  const { pair, suit, rank } = points;
  return [
    grid.suits,
    grid.ranks,
    grid.pairs,
    turnsPerPlayer,
    extraTurnOnMatch,
    pair,
    suit,
    rank,
  ].join();
}

/** Solves rules on first use, and drops the oldest solutions to stay within the memory limit. */
export function createCache(
  objective: Objective,
  onProgress: (fraction: number) => void,
): (rules: Rules, grid: Grid) => Solution {
  const entries = new Map<string, { solution: Solution; megabytes: number }>();

  function makeRoom(needed: number): void {
    let total = needed;
    for (const [key, { megabytes }] of [...entries].reverse()) {
      total += megabytes;
      if (total > MAX_MEGABYTES) entries.delete(key);
    }
  }

  return (rules, grid) => {
    const key = keyOf(rules, grid);
    const cached = entries.get(key);
    if (cached) return cached.solution;
    const plan = planSolution(rules, grid, objective);
    const megabytes = plan.bytes / MEGABYTE;
    if (megabytes > MAX_MEGABYTES) {
      refuseRules(
        `what fits in ${MAX_MEGABYTES} MB (try fewer turns, rounder points or the margin objective)`,
        `rules that need ${Math.ceil(megabytes)} MB`,
      );
    }
    makeRoom(megabytes);
    const solution = plan.solve(onProgress);
    entries.set(key, { solution, megabytes });
    return solution;
  };
}
