// The recurrence. A value is always that of the player on turn, who remembers every card shown.
//
//   turn(K)      = max( Σ P(a) · second(K + a, a),  max end(K, a, b) over located a and b )
//   second(K, a) = max( Σ P(b) · end(K + b, a, b),  max end(K, a, b) over located b )
//   end(K, a, b) = gain ± turn(K, or K with a matched if a = b), in the situation that follows
//
// The sums run over the cards that an unseen place may hold. The sign is + if the same player goes
// again, and − if the turn passes. `turn` leaves out a located card followed by an unseen one: the
// other order shows the same two cards, and offers a choice on the way.
//
//   knowledge, K  what both players know of each card: unseen, one or both copies located, matched
//   K + a         K once one more copy of a has been located
//   class         all the knowledge that plays alike; the search works on classes
//   situation     the turns played, the pairs found, and the lead
//   row, slot     a class's values, and the place of one situation among them
//   gain          the points that the objective counts at once, rather than through the lead
//   stall         a turn of two located cards that are no pair; it teaches nothing
import { BOTH_LOCATED } from './counts.js';
import type { Classes } from './knowledge.js';
import type { Ending, Endings } from './situations.js';

/** A value for each slot. */
export type Row = Float64Array;

/**
 * One turn of the recurrence, worked for all the slots from `from` up to `to` at once. A solve asks
 * for every slot of a class, and an analysis for one. Each function writes its answer to `out`.
 */
export interface Search {
  readonly classes: Classes;
  /** `turn` for every class that has been solved: their rows, end to end. */
  readonly values: Float64Array;
  /** Where each class's row starts in `values`. */
  readonly starts: Int32Array;
  readonly endings: Endings;
  readonly scratch: Row;
  readonly from: number;
  readonly to: number;
}

// A solve spends most of its time in the loops of the next three functions.

/** Adds to `out` the chance of a turn that leads to this class, times its `end`. */
function addEnd(search: Search, classId: number, ending: Ending, chance: number, out: Row): void {
  const { values, from, to } = search;
  const { next } = ending;
  const start = search.starts[classId]!;
  const gain = chance * ending.gain;
  const weight = chance * ending.sign;
  let slot = from;
  // Four slots a pass take about a tenth off a whole solve.
  for (; slot + 3 < to; slot += 4) {
    out[slot]! += gain + weight * values[start + next[slot]!]!;
    out[slot + 1]! += gain + weight * values[start + next[slot + 1]!]!;
    out[slot + 2]! += gain + weight * values[start + next[slot + 2]!]!;
    out[slot + 3]! += gain + weight * values[start + next[slot + 3]!]!;
  }
  for (; slot < to; slot++) out[slot]! += gain + weight * values[start + next[slot]!]!;
}

/** Adds to `out` the scratch row, times a chance. */
function addScratch({ scratch, from, to }: Search, chance: number, out: Row): void {
  for (let slot = from; slot < to; slot++) out[slot]! += chance * scratch[slot]!;
}

/** Raises `out` to `end` for a turn that leads to this class, in the slots where that is better. */
function raiseToEnd(search: Search, classId: number, { gain, sign, next }: Ending, out: Row): void {
  const { values, from, to } = search;
  const start = search.starts[classId]!;
  for (let slot = from; slot < to; slot++) {
    const value = gain + sign * values[start + next[slot]!]!;
    if (value > out[slot]!) out[slot] = value;
  }
}

/** `end(K, a, b)` for two located cards, where that is better than `out`. */
export function raiseToLocated(
  search: Search,
  classId: number,
  a: number,
  b: number,
  out: Row,
): void {
  const { classes, endings } = search;
  const nextClass = a === b ? classes.after(classId, a) : classId;
  raiseToEnd(search, nextClass, endings[classes.kindOf(a, b)], out);
}

/** `Σ P(b) · end(K + b, a, b)`: the value of an unseen second card. */
export function unseenSecond(search: Search, classId: number, a: number, out: Row): void {
  const { classes, endings, from, to } = search;
  const draws = classes.drawsIn(classId, a);
  out.fill(draws.length > 0 ? 0 : -Infinity, from, to);
  for (const { cardId: b, chance } of draws) {
    const seen = classes.after(classId, b);
    const nextClass = a === b ? classes.after(seen, classes.idAfter(classId, b)) : seen;
    addEnd(search, nextClass, endings[classes.kindOf(a, b)], chance, out);
  }
}

/** The better of an unseen second card and the located twin. After either, the turn is no stall. */
export function unseenOrTwin(search: Search, classId: number, a: number, out: Row): void {
  unseenSecond(search, classId, a, out);
  if (search.classes.statusIn(classId, a) === BOTH_LOCATED)
    raiseToLocated(search, classId, a, a, out);
}

/**
 * The best miss of `a` with another located card. They all teach nothing, so most points is best.
 */
function bestMiss(
  { classes, endings }: Search,
  a: number,
  located: readonly number[],
  best?: Ending,
): Ending | undefined {
  for (const b of located) {
    const ending = endings[classes.kindOf(a, b)];
    if (a !== b && (!best || ending.points > best.points)) best = ending;
  }
  return best;
}

/** `second(K, a)`: the value of having one card up. */
export function bestSecond(search: Search, classId: number, a: number, out: Row): void {
  unseenOrTwin(search, classId, a, out);
  const miss = bestMiss(search, a, search.classes.locatedIn(classId));
  if (miss) raiseToEnd(search, classId, miss, out);
}

/** `Σ P(a) · second(K + a, a)`: the value of an unseen first card. */
export function unseenFirst(search: Search, classId: number, out: Row): void {
  const { classes, scratch, from, to } = search;
  const draws = classes.drawsIn(classId);
  out.fill(draws.length > 0 ? 0 : -Infinity, from, to);
  for (const { cardId: a, chance } of draws) {
    bestSecond(search, classes.after(classId, a), classes.idAfter(classId, a), scratch);
    addScratch(search, chance, out);
  }
}

/**
 * With no turn limit, a stall only hands the same choice to the other player, and if both go on
 * stalling the scores stand. With `go` the value of the best turn that makes progress:
 *
 *   turn(lead) = max( go(lead), min( stand(lead), −go(−lead) ) )
 */
function raiseToEndlessStall({ endings, from, to }: Search, { next }: Ending, row: Row): void {
  const go = row.slice();
  for (let slot = from; slot < to; slot++) {
    row[slot] = Math.max(go[slot]!, Math.min(endings.stand[slot]!, -go[next[slot]!]!));
  }
}

/** `turn(K)`, written to the class's own row. */
export function bestTurn(search: Search, classId: number, hasLimit: boolean, row: Row): void {
  const { classes } = search;
  const located = classes.locatedIn(classId);
  let stall: Ending | undefined;
  unseenFirst(search, classId, row);
  for (const a of located) {
    if (classes.statusIn(classId, a) === BOTH_LOCATED) raiseToLocated(search, classId, a, a, row);
    stall = bestMiss(search, a, located, stall);
  }
  if (!stall) return;
  // With a turn limit a stall uses up a turn, and so leads to an earlier slot of this same row.
  if (hasLimit) raiseToEnd(search, classId, stall, row);
  else raiseToEndlessStall(search, stall, row);
}
