import { isObject, isWhole } from '../input/shape.js';
import { placesOf } from './board.js';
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

/** The index that a position stands for, or `undefined` if it is not on the board. */
export function indexOf(position: unknown, rules: Rules): number | undefined {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isWhole(position, 0, placesOf(rules) - 1)) return position + 0;
  if (!isObject(position)) return undefined;
  const { row, column } = position;
  return isWhole(row, 0, rules.rows - 1) && isWhole(column, 0, rules.columns - 1)
    ? row * rules.columns + column + 0
    : undefined;
}
