import type { Rules } from '../rules/rules.js';
import { throwUnsupported } from './coverage.js';
import type { Classes, Knowledge } from './knowledge/knowledge.js';
import type { Objective } from './objective.js';
import { listSituations, type Situations } from './situations.js';
import { rowLengthsOf, type Solution, solve } from './solution.js';

/** Reserves memory for a solution, and returns a function that solves it or finds it cached. */
type Reserve = (rules: Rules, knowledge: Knowledge, objective: Objective) => () => Solution;

interface Entry {
  readonly knowledgeName: string;
  readonly rulesName: string;
  readonly objective: Objective;
  readonly classes: Classes;
  readonly bytes: number;
  readonly situations: Situations;
  generator?: Generator<number, Solution>;
  solution?: Solution;
}

const MEGABYTE = 2 ** 20;
const MAX_BYTES = 256 * MEGABYTE;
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

/** The memory of these entries. Those with one knowledge share their classes. */
function totalOf(entries: readonly Entry[]): number {
  let total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { count } of new Set(entries.map(({ classes }) => classes)))
    total += count * CLASS_BYTES;
  return total;
}

function assertFits(bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  throwUnsupported(
    `what fits in ${MAX_BYTES / MEGABYTE} MB`,
    `needs at least ${Math.ceil(bytes / MEGABYTE)} MB. Try fewer turns, or rounder points`,
  );
}

/** Solves rules on first use, and evicts the oldest solutions to stay within the memory limit. */
export function createCache(onProgress: (fraction: number) => void): Reserve {
  let entries: Entry[] = [];

  function add(rules: Rules, knowledge: Knowledge, objective: Objective, rulesName: string): Entry {
    const knowledgeName = knowledge.name;
    const similar = entries.find((entry) => entry.knowledgeName === knowledgeName);
    const classes = similar?.classes ?? knowledge.listClasses();
    // Listing a huge game's situations is slow too, so fail early if a shorter game does not fit.
    for (let turns = SHORT_GAME; turns < (rules.turnsPerPlayer ?? 0); turns *= 4) {
      assertFits(bytesOf(classes, listSituations({ ...rules, turnsPerPlayer: turns }, objective)));
    }
    const situations = listSituations(rules, objective);
    const bytes = bytesOf(classes, situations);
    const entry = { knowledgeName, rulesName, objective, classes, bytes, situations };
    // A bot needs both objectives on every move, so one never evicts the other.
    const kept = [...entries.filter((other) => other.rulesName === rulesName), entry];
    assertFits(totalOf(kept));
    const others = entries.filter((other) => other.rulesName !== rulesName);
    while (totalOf([...others, ...kept]) > MAX_BYTES) others.shift();
    entries = [...others, ...kept];
    return entry;
  }

  /**
   * The generator is suspended while `onProgress` runs. So the callback may call `analyze`, which
   * resumes the same solve, or throw, which leaves the solve for the next query.
   */
  function finish(entry: Entry): Solution {
    while (!entry.solution) {
      entry.generator ??= solve(entry.classes, entry.situations);
      const step = entry.generator.next();
      if (step.done) entry.solution = step.value;
      onProgress(step.done ? 1 : step.value);
    }
    return entry.solution;
  }

  return (rules, knowledge, objective) => {
    // A solution depends neither on the board's shape, nor on which suits and ranks the deck has.
    const { turnsPerPlayer, extraTurnOnMatch, points } = rules;
    const { pair, suit, rank } = points;
    const name = [knowledge.name, turnsPerPlayer, extraTurnOnMatch, pair, suit, rank].join();
    const cached = entries.find(
      (entry) => entry.rulesName === name && entry.objective === objective,
    );
    const entry = cached ?? add(rules, knowledge, objective, name);
    return () => finish(entry);
  };
}
