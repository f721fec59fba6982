import type { Work } from '../base/work.js';
import { type Endings, endingsFrom, listEndings } from './endings.js';
import { type Classes, CLASSES_IN_A_STEP } from './knowledge/knowledge.js';
import { type Search, turn } from './recurrence.js';
import { rowLengthOf, SETTLED, type Situations } from './situations.js';

/** The value of every position under one set of rules. */
export interface Solution extends Pick<Search, 'classes' | 'values' | 'starts'> {
  readonly situations: Situations;
  /** By pairs found. */
  readonly endings: readonly Endings[];
}

const PROGRESS_REPORTS = 200;

/** How many slots the row of each class needs. */
export function rowLengthsOf(classes: Classes, situations: Situations): Int32Array {
  return new Int32Array(classes.count).map((_, K) => rowLengthOf(situations, classes.countsOf(K)));
}

/** Allocates the tables and fills them. Its progress rises to 1. */
export function* solve(classes: Classes, situations: Situations): Work<Solution> {
  const lengths = rowLengthsOf(classes, situations);
  yield;
  const values = new Float64Array(lengths.reduce((sum, length) => sum + length));
  const starts = new Int32Array(classes.count);
  const solution = { classes, values, starts, situations, endings: yield* listEndings(situations) };
  const scratch = new Float64Array(lengths.reduce((most, length) => Math.max(most, length)));
  const open = solution.endings.map((endings) => endingsFrom(SETTLED.length, endings));
  const hasLimit = situations.rules.turnsPerPlayer !== null;
  const reportEvery = Math.ceil(classes.count / PROGRESS_REPORTS);

  // Backwards, so that whatever a turn can lead to has been solved before it.
  for (let K = classes.count - 1, start = 0; K >= 0; start += lengths[K--]!) {
    starts[K] = start;
    values.set(SETTLED, start);
    const row = values.subarray(start + SETTLED.length, start + lengths[K]!);
    const endings = open[classes.countsOf(K).matched]!;
    const search = { classes, values, starts, endings, scratch: scratch.subarray(0, row.length) };
    if (row.length > 0) turn(search, K, hasLimit, row);
    if (K % reportEvery === 0) yield 1 - K / classes.count;
    else if (K % CLASSES_IN_A_STEP === 0) yield;
  }
  return solution;
}
