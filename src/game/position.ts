import { isObject, isWhole } from '../input/shape.js';
import type { Rules } from './rules.js';

/**
 * A place on the board: an index, row by row, or a row and a column. All count from 0.
 *
 * @group Playing
 */
export type Position =
  | number
  | {
      /** From the top. */
      readonly row: number;
      /** From the left. */
      readonly column: number;
    };

function indexOfCell(cell: unknown, { rows, columns }: Rules): number | undefined {
  if (!isObject(cell)) return undefined;
  const { row, column } = cell;
  return isWhole(row, 0, rows - 1) && isWhole(column, 0, columns - 1)
    ? row * columns + column
    : undefined;
}

/** The index that a position stands for, or `undefined` if it is not on the board. */
export function indexOf(position: unknown, rules: Rules): number | undefined {
  const index = typeof position === 'number' ? position : (indexOfCell(position, rules) ?? NaN);
  // `isWhole` is spelt out, as every move runs this. Adding 0 turns -0, which JSON lacks, into 0.
  return Number.isInteger(index) && index >= 0 && index < rules.rows * rules.columns
    ? index + 0
    : undefined;
}
