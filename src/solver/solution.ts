import type { Rules } from '../game/rules.js';
import { censusOf, listClasses } from './census.js';
import type { Grid } from './grid.js';
import type { Knowledge } from './knowledge.js';
import type { Objective } from './objective.js';
import { bestTurn, type Row } from './search.js';
import { listSituations, SETTLED, type Situations } from './situations.js';

/** The worth of every position under one set of rules. */
export interface Solution {
  readonly rows: ReadonlyMap<Knowledge, Row>;
  readonly situations: Situations;
  /** Working rows, as long as the longest. */
  readonly scratch: Row;
  readonly out: Row;
}

/** A solve whose cost is known before any of it is spent. */
interface Plan {
  readonly bytes: number;
  solve(onProgress: (fraction: number) => void): Solution;
}

// A generous allowance for the object and the map entry behind each class and each situation.
const ENTRY_BYTES = 256;
const PROGRESS_REPORTS = 100;

export function planSolution(rules: Rules, grid: Grid, objective: Objective): Plan {
  const situations = listSituations(rules, grid.pairs, objective);
  const classes = listClasses(grid).map((knowledge) => {
    const { pairsFound, seenPlaces } = censusOf(knowledge, grid);
    return { knowledge, pairsFound, length: situations.rowLength(pairsFound, seenPlaces) };
  });
  const slots = classes.reduce((sum, { length }) => sum + length, 0);
  const longest = classes.reduce((most, { length }) => Math.max(most, length), 0);

  function solve(onProgress: (fraction: number) => void): Solution {
    const worths = new Float64Array(slots);
    const rows = new Map<Knowledge, Row>();
    const scratch = new Float64Array(longest);
    const reportEvery = Math.ceil(classes.length / PROGRESS_REPORTS);
    let filled = 0;
    // Backwards, so that whatever a turn can lead to has been solved before it.
    for (let index = classes.length - 1; index >= 0; index--) {
      const { knowledge, pairsFound, length } = classes[index]!;
      const row = worths.subarray(filled, (filled += length));
      row.set(SETTLED);
      rows.set(knowledge, row);
      const endings = situations.endings[pairsFound]!;
      bestTurn({ grid, rows, endings, scratch, from: SETTLED.length, to: length }, knowledge, row);
      if (index % reportEvery === 0) onProgress(1 - index / classes.length);
    }
    return { rows, situations, scratch, out: new Float64Array(longest) };
  }

  const bytes =
    slots * Float64Array.BYTES_PER_ELEMENT + (classes.length + situations.count) * ENTRY_BYTES;
  return { bytes, solve };
}
