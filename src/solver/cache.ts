import { shared, type Work } from '../base/work.js';
import type { Rules } from '../rules/rules.js';
import { throwUnsupported } from './coverage.js';
import type { Classes, Knowledge } from './knowledge/knowledge.js';
import type { Objective } from './objective.js';
import { listSituations, type Situations } from './situations.js';
import { rowLengthsOf, type Solution, solve } from './solution.js';

/** The work of one solve. Once that is done, it gives the solution at once. */
type Solve = () => Work<Solution>;

/** Reserves memory for a solution, or finds it cached. It throws if the solution does not fit. */
export type Reserve = (rules: Rules, knowledge: Knowledge, objective: Objective) => Work<Solve>;

interface Entry {
  readonly knowledgeName: string;
  readonly rulesName: string;
  readonly objective: Objective;
  readonly classes: Classes;
  readonly bytes: number;
  readonly solve: Solve;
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

/** Listing a huge game's situations is slow, so this fails early if a shorter game does not fit. */
function* situationsOf(rules: Rules, objective: Objective, classes: Classes): Work<Situations> {
  for (let turns = SHORT_GAME; turns < (rules.turnsPerPlayer ?? 0); turns *= 4) {
    const shorter = yield* listSituations({ ...rules, turnsPerPlayer: turns }, objective);
    assertFits(bytesOf(classes, shorter));
  }
  return yield* listSituations(rules, objective);
}

/** A solution depends neither on the board's shape, nor on which suits and ranks the deck has. */
function nameOf({ turnsPerPlayer, extraTurnOnMatch, points }: Rules, knowledge: Knowledge): string {
  const { pair, suit, rank } = points;
  return [knowledge.name, turnsPerPlayer, extraTurnOnMatch, pair, suit, rank].join();
}

/** Keeps solutions, and evicts the oldest to stay within the memory limit. */
export function createCache(): Reserve {
  let entries: Entry[] = [];
  // The classes that have no entry yet. Afterwards only the entries hold them.
  const listings = new Map<string, () => Work<Classes>>();

  function* classesOf({ name, listClasses }: Knowledge): Work<Classes> {
    const similar = entries.find((entry) => entry.knowledgeName === name);
    if (similar) return similar.classes;
    if (!listings.has(name)) listings.set(name, shared(listClasses));
    return yield* listings.get(name)!();
  }

  function add(knowledge: Knowledge, classes: Classes, situations: Situations): Entry {
    const { rules, objective } = situations;
    const rulesName = nameOf(rules, knowledge);
    const entry = {
      knowledgeName: knowledge.name,
      rulesName,
      objective,
      classes,
      bytes: bytesOf(classes, situations),
      solve: shared(() => solve(classes, situations)),
    };
    // A bot needs both objectives on every move, so one never evicts the other.
    const kept = [...entries.filter((other) => other.rulesName === rulesName), entry];
    assertFits(totalOf(kept));
    const others = entries.filter((other) => other.rulesName !== rulesName);
    while (totalOf([...others, ...kept]) > MAX_BYTES) others.shift();
    entries = [...others, ...kept];
    return entry;
  }

  return function* (rules, knowledge, objective) {
    const name = nameOf(rules, knowledge);
    const isWanted = (entry: Entry): boolean =>
      entry.rulesName === name && entry.objective === objective;
    const cached = entries.find(isWanted);
    if (cached) return cached.solve;
    try {
      const classes = yield* classesOf(knowledge);
      const situations = yield* situationsOf(rules, objective, classes);
      // Another caller may have added it between those steps.
      return (entries.find(isWanted) ?? add(knowledge, classes, situations)).solve;
    } finally {
      listings.delete(knowledge.name);
    }
  };
}
