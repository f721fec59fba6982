import type { Grid } from './grid.js';
import {
  advance,
  classOf,
  type Knowledge,
  MATCHED,
  NO_KNOWLEDGE,
  ONE_LOCATED,
  statusOf,
  UNSEEN,
} from './knowledge.js';

interface Draw {
  readonly cell: number;
  readonly chance: number;
}

/** What a piece of knowledge means for the table. */
interface Census {
  /** The face-down cards of which a copy has been located. */
  readonly located: readonly number[];
  /** How many face-down positions have been seen. */
  readonly seenPlaces: number;
  readonly pairsFound: number;
  /** The cards that an unseen position may hold, and the chance of each. */
  readonly draws: readonly Draw[];
}

export function censusOf(knowledge: Knowledge, { cells, pairs }: Grid): Census {
  const located: number[] = [];
  let [halves, pairsFound] = [0, 0];
  for (const cell of cells) {
    const status = statusOf(knowledge, cell);
    if (status === ONE_LOCATED) halves++;
    if (status === MATCHED) pairsFound++;
    else if (status !== UNSEEN) located.push(cell);
  }
  const cardsSeen = located.length + pairsFound;
  const newPlaces = 2 * (pairs - cardsSeen);
  // Each missing twin is in one of the unseen places. The cards never seen share the rest evenly.
  const twinChance = 1 / (halves + newPlaces);
  const newChance = (newPlaces * twinChance) / (cells.length - cardsSeen);
  const draws: Draw[] = [];
  for (const cell of cells) {
    const status = statusOf(knowledge, cell);
    if (status === ONE_LOCATED) draws.push({ cell, chance: twinChance });
    if (status === UNSEEN && newPlaces > 0) draws.push({ cell, chance: newChance });
  }
  return { located, seenPlaces: 2 * located.length - halves, pairsFound, draws };
}

/** Every class of knowledge, each before all those that play can turn it into. */
export function listClasses(grid: Grid): Knowledge[] {
  // A set is iterated in order of insertion, additions included: this is a breadth-first search.
  const classes = new Set([NO_KNOWLEDGE]);
  for (const knowledge of classes) {
    const { draws, located } = censusOf(knowledge, grid);
    for (const cell of [...draws.map((draw) => draw.cell), ...located]) {
      classes.add(classOf(advance(knowledge, cell)));
    }
  }
  return [...classes];
}
