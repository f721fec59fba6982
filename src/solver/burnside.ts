// Counts the classes of a grid without listing them, so that a solve's memory is known before it
// starts. By Burnside's lemma, their number is the average, over all renamings of suits and ranks,
// of the number of grids that the renaming leaves as they are.
import { cardsSeenIn, type Counts, keyOf, listCounts } from './counts.js';

/** The orders of 1 to 4 things, by the lengths of their cycles, and how many orders have each. */
// prettier-ignore
const CYCLE_TYPES: readonly (readonly [cycles: readonly number[], orders: number])[][] = [
  [[[1], 1]],
  [[[1, 1], 1], [[2], 1]],
  [[[1, 1, 1], 1], [[2, 1], 3], [[3], 2]],
  [[[1, 1, 1, 1], 1], [[2, 1, 1], 6], [[2, 2], 3], [[3, 1], 8], [[4], 6]],
];

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The lengths of the cycles in which a renaming moves the cards. */
function cardCycles(suitCycles: readonly number[], rankCycles: readonly number[]): number[] {
  return suitCycles.flatMap((a) =>
    rankCycles.flatMap((b) => Array<number>(gcd(a, b)).fill((a * b) / gcd(a, b))),
  );
}

/** Returns a function that tells how many grids, renamings aside, have the given counts. */
export function countGrids(
  suits: number,
  ranks: number,
  pairs: number,
): (counts: Counts) => number {
  const base = pairs + 1;
  const fullestFirst = listCounts(pairs).reverse();

  /** A grid stays as it is if all the cards of each cycle have one status. */
  function tallyFixedGrids(cycles: readonly number[]): Int32Array {
    const tally = new Int32Array(base ** 3);
    tally[0] = 1;
    for (const length of cycles) {
      for (const counts of fullestFirst) {
        if (cardsSeenIn(counts) + length > pairs) continue;
        const key = keyOf(counts, pairs);
        tally[key + length]! += tally[key]!;
        tally[key + length * base]! += tally[key]!;
        tally[key + length * base * base]! += tally[key]!;
      }
    }
    return tally;
  }

  const types = CYCLE_TYPES[suits - 1]!.flatMap(([suitCycles, suitOrders]) =>
    CYCLE_TYPES[ranks - 1]!.map(([rankCycles, rankOrders]) => ({
      renamings: suitOrders * rankOrders,
      tally: tallyFixedGrids(cardCycles(suitCycles, rankCycles)),
    })),
  );
  const total = types.reduce((sum, { renamings }) => sum + renamings, 0);
  return (counts) =>
    types.reduce((sum, { renamings, tally }) => sum + renamings * tally[keyOf(counts, pairs)]!, 0) /
    total;
}
