// The shape of a picture game, from whichever of `rows`, `columns`, `pairs` and `layout` are given.
import { throwConflict, throwFault } from '../base/faults.js';
import { type Fields, validateInteger } from '../base/values.js';
import type { Rules } from '../rules/rules.js';
import { MAX_CELLS, MAX_PAIRS } from './game-options.js';

type Shape = Pick<Rules, 'rows' | 'columns'>;

/** What a list of faces can give. */
interface Supply {
  /** How many entries it has. */
  readonly faces: number;
  /** How many pairs can be drawn from it, as entries that share a face count as one. */
  readonly most: number;
  /** Why that is fewer than its entries, if it is. */
  readonly repeat: string | undefined;
}

function squarestShape(pairs: number): Shape {
  let columns = Math.floor(Math.sqrt(2 * pairs));
  while ((2 * pairs) % columns !== 0) columns--;
  return { rows: (2 * pairs) / columns, columns };
}

/** `laid` is the number of pairs in the layout, if there is one. */
export function validateShape(given: Fields, supply: Supply, laid: number | undefined): Shape {
  const { faces, most, repeat } = supply;
  const option = (name: string, max: number): number | undefined =>
    given[name] === undefined ? undefined : validateInteger(given[name], name, 1, max);
  const [rows, columns] = [option('rows', MAX_CELLS), option('columns', MAX_CELLS)];
  const asked = option('pairs', MAX_PAIRS) ?? laid;
  if (laid && asked !== laid) throwFault('pairs', `be ${laid} for this layout`, `${asked}`);

  const pairs = asked ?? (rows && columns ? (rows * columns) / 2 : faces);
  if (repeat && pairs > most && most < MAX_PAIRS) {
    const count = most === 1 ? '1 pair' : `${most} pairs`;
    const rule = 'Entries that share a face, directly or through other entries, count as one';
    const cure = `Ask for no more with the pairs option, or change the list: ${repeat}`;
    throwConflict(`${rule}, so only ${count} can be drawn. ${cure}`);
  }
  const fit = squarestShape(Math.min(Math.ceil(pairs), most, MAX_PAIRS));
  // No grid helps if more pairs were asked for than there are faces.
  const advice = (asked ?? 0) > faces ? '' : `. A grid of ${fit.rows} × ${fit.columns} would fit`;
  if (pairs > MAX_PAIRS) {
    const cause =
      rows && columns
        ? 'the grid is too large'
        : `there are ${faces} faces. Use the pairs option to draw some of them`;
    throwConflict(`A board holds at most ${MAX_PAIRS} pairs, and ${cause}${advice}`);
  }
  if (pairs % 1 !== 0) throwConflict(`The grid has an odd number of cells${advice}`);
  if (pairs > faces) {
    throwConflict(`${pairs} pairs need ${pairs} faces, and there are only ${faces}${advice}`);
  }

  const cells = 2 * pairs;
  const height = rows ?? (columns ? Math.ceil(cells / columns) : fit.rows);
  const width = columns ?? Math.ceil(cells / height);
  if (height * width === cells) return { rows: height, columns: width };
  throwConflict(`${cells} cards do not make a grid of ${height} × ${width}${advice}`);
}
