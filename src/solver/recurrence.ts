// The recurrence. A value is always that of the player on turn, who remembers every card shown.
//
//   turn(K)      = max( Σ P(a) · second(K + a, a),  max end(K, a, b) over located a and b )
//   second(K, a) = max( Σ P(b) · end(K + b, a, b),  max end(K, a, b) over located b )
//   end(K, a, b) = gain ± turn(K, or K with a matched if a = b), in the situation that follows
//
// The sums run over the cards that an unseen cell may hold. The sign is + if the same player goes
// again, and − if the turn passes. `turn` leaves out a located card followed by an unseen one: the
// other order shows the same two cards, and offers a choice on the way.
//
//   knowledge, K  what both players know of each card: unseen, one or both copies located, matched
//   K + a         K once one more copy of a has been located
//   class         all the knowledge that plays alike; in the code, K is a class's number
//   situation     the turns played, the pairs found, and the lead
//   row, slot     a class's values, and the index of one situation among them
//   gain          the points that the objective counts at once, rather than through the lead
//   stall         a turn of two located cards that are no pair; it teaches nothing
import type { Ending, Endings } from './endings.js';
import { BOTH_LOCATED } from './knowledge/counts.js';
import type { Classes } from './knowledge/knowledge.js';
import { SETTLED } from './situations.js';

/** A value for each slot of a search. */
export type Row = Float64Array;

/**
 * Each term is evaluated for many slots at once, and returns their row. A solve asks for every slot of
 * a class and passes rows to fill, as allocating them would be slow. An analysis asks for one slot.
 */
export interface Search {
  readonly classes: Classes;
  /** `turn` for every class that has been solved: their rows, end to end. */
  readonly values: Float64Array;
  /** Where each class's row starts in `values`. */
  readonly starts: Int32Array;
  /** They start with the first slot to evaluate. */
  readonly endings: Endings;
  /** A scratch row, with an item for each slot to evaluate. */
  readonly scratch: Row;
}

/** `turn(K)`. `row` must be the class's part of `values`. */
export function turn(search: Search, K: number, hasLimit: boolean, row: Row): Row {
  const located = search.classes.locatedIn(K);
  let stall: Ending | undefined;
  unseenFirst(search, K, row);
  for (const a of located) {
    if (search.classes.statusIn(K, a) === BOTH_LOCATED) end(search, K, a, a, row);
    stall = bestMiss(search, a, located, stall);
  }
  if (!stall) return row;
  // With a turn limit a stall uses up a turn, and so leads to an earlier slot of this same row.
  return hasLimit ? raiseToEnd(search, K, stall, row) : raiseToEndlessStall(search, stall, row);
}

/** `Σ P(a) · second(K + a, a)`: the value of an unseen first card. */
export function unseenFirst(search: Search, K: number, row: Row = newRow(search)): Row {
  const { classes, scratch } = search;
  const draws = classes.drawsIn(K);
  row.fill(draws.length > 0 ? 0 : -Infinity);
  for (const { cardId: a, chance } of draws) {
    addRow(second(search, classes.after(K, a), classes.idAfter(K, a), scratch), chance, row);
  }
  return row;
}

/** `second(K, a)`: the value of having one card up. */
export function second(search: Search, K: number, a: number, row: Row = newRow(search)): Row {
  secondWithoutStall(search, K, a, row);
  const miss = bestMiss(search, a, search.classes.locatedIn(K));
  return miss ? raiseToEnd(search, K, miss, row) : row;
}

/** `second(K, a)` for a player who takes only an unseen card or the located twin. */
export function secondWithoutStall(search: Search, K: number, a: number, row?: Row): Row {
  const unseen = unseenSecond(search, K, a, row);
  return search.classes.statusIn(K, a) === BOTH_LOCATED ? end(search, K, a, a, unseen) : unseen;
}

/** `Σ P(b) · end(K + b, a, b)`: the value of an unseen second card. */
export function unseenSecond(search: Search, K: number, a: number, row: Row = newRow(search)): Row {
  const { classes, endings } = search;
  const draws = classes.drawsIn(K, a);
  row.fill(draws.length > 0 ? 0 : -Infinity);
  for (const { cardId: b, chance } of draws) {
    const seen = classes.after(K, b);
    const next = a === b ? classes.after(seen, classes.idAfter(K, b)) : seen;
    addEnd(search, next, endings[classes.kindOf(a, b)], chance, row);
  }
  return row;
}

/** `end(K, a, b)` for two located cards. A slot of `best` that is higher keeps its value. */
export function end(search: Search, K: number, a: number, b: number, best = newRow(search)): Row {
  const { classes, endings } = search;
  return raiseToEnd(search, a === b ? classes.after(K, a) : K, endings[classes.kindOf(a, b)], best);
}

/** The best miss of `a` with another located card. None teaches anything, so most points is best. */
function bestMiss(
  search: Search,
  a: number,
  located: readonly number[],
  best?: Ending,
): Ending | undefined {
  for (const b of located) {
    const ending = search.endings[search.classes.kindOf(a, b)];
    if (a !== b && (!best || ending.points > best.points)) best = ending;
  }
  return best;
}

/**
 * With no turn limit, a stall only hands the same choice to the other player, and if both go on
 * stalling the scores stand. With `go` the value of the best turn that makes progress:
 *
 *   turn(lead) = max( go(lead), min( stand(lead), −go(−lead) ) )
 */
function raiseToEndlessStall({ endings }: Search, { next }: Ending, row: Row): Row {
  const go = row.slice();
  for (let slot = 0; slot < row.length; slot++) {
    row[slot] = Math.max(
      go[slot]!,
      Math.min(endings.stand[slot]!, -go[next[slot]! - SETTLED.length]!),
    );
  }
  return row;
}

function newRow({ scratch }: Search): Row {
  return new Float64Array(scratch.length).fill(-Infinity);
}

// A solve spends most of its time in the loops of these three functions.

/** Adds to a row the chance of a turn that leads to class `K`, times its `end`. */
function addEnd(
  { values, starts }: Search,
  K: number,
  ending: Ending,
  chance: number,
  row: Row,
): void {
  const { next } = ending;
  const start = starts[K]!;
  const gain = chance * ending.gain;
  const weight = chance * ending.sign;
  const { length } = row;
  let slot = 0;
  // Unrolling the loop takes about a tenth off a whole solve.
  for (; slot + 3 < length; slot += 4) {
    row[slot]! += gain + weight * values[start + next[slot]!]!;
    row[slot + 1]! += gain + weight * values[start + next[slot + 1]!]!;
    row[slot + 2]! += gain + weight * values[start + next[slot + 2]!]!;
    row[slot + 3]! += gain + weight * values[start + next[slot + 3]!]!;
  }
  for (; slot < length; slot++) row[slot]! += gain + weight * values[start + next[slot]!]!;
}

function addRow(other: Row, chance: number, row: Row): void {
  for (let slot = 0; slot < row.length; slot++) row[slot]! += chance * other[slot]!;
}

/** Raises a row to the `end` of a turn that leads to class `K`, in the slots where that is better. */
function raiseToEnd({ values, starts }: Search, K: number, ending: Ending, row: Row): Row {
  const { gain, sign, next } = ending;
  const start = starts[K]!;
  for (let slot = 0; slot < row.length; slot++) {
    const value = gain + sign * values[start + next[slot]!]!;
    if (value > row[slot]!) row[slot] = value;
  }
  return row;
}
