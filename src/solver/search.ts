import type { MatchKind } from '../game/scoring.js';
import { censusOf } from './census.js';
import type { Grid } from './grid.js';
import { advance, BOTH_LOCATED, classOf, type Knowledge, statusOf } from './knowledge.js';
import type { Ending } from './situations.js';

/** A worth for each slot, to the player on turn. */
export type Row = Float64Array;

/**
 * One turn of the recurrence, worked for the slots from `from` up to `to` at once. The solve asks
 * for all the slots of a class, and an analysis for one. Each function writes its answer to `out`.
 */
export interface Search {
  readonly grid: Grid;
  /** By class: the worth at the start of a turn. */
  readonly rows: ReadonlyMap<Knowledge, Row>;
  readonly endings: Readonly<Record<MatchKind, Ending>>;
  readonly scratch: Row;
  readonly from: number;
  readonly to: number;
}

function rowAfter(search: Search, knowledge: Knowledge, first: number, second: number): Row {
  return search.rows.get(classOf(first === second ? advance(knowledge, first) : knowledge))!;
}

function endingOf(search: Search, first: number, second: number): Ending {
  return search.endings[search.grid.kinds[first]![second]!];
}

/** Raises `out` to the worth of ending the turn with two located cards, where that is better. */
export function considerCouple(
  search: Search,
  knowledge: Knowledge,
  first: number,
  second: number,
  out: Row,
): void {
  const row = rowAfter(search, knowledge, first, second);
  const { gain, sign, next } = endingOf(search, first, second);
  for (let slot = search.from; slot < search.to; slot++) {
    const worth = gain + sign * row[next[slot]!]!;
    if (worth > out[slot]!) out[slot] = worth;
  }
}

/** The worth of an unseen second card: the average over what it may be. */
export function unseenSecond(search: Search, knowledge: Knowledge, first: number, out: Row): void {
  const { from, to } = search;
  const { draws } = censusOf(knowledge, search.grid);
  out.fill(draws.length > 0 ? 0 : -Infinity, from, to);
  for (const { cell, chance } of draws) {
    const row = rowAfter(search, advance(knowledge, cell), first, cell);
    const { gain, sign, next } = endingOf(search, first, cell);
    for (let slot = from; slot < to; slot++)
      out[slot]! += chance * (gain + sign * row[next[slot]!]!);
  }
}

/** The worth of having one card up: that of the best second card, unseen or located. */
export function bestSecond(search: Search, knowledge: Knowledge, first: number, out: Row): void {
  unseenSecond(search, knowledge, first, out);
  for (const second of censusOf(knowledge, search.grid).located) {
    if (second !== first || statusOf(knowledge, first) === BOTH_LOCATED) {
      considerCouple(search, knowledge, first, second, out);
    }
  }
}

/** The worth of an unseen first card: the average, over what it may be, of the best second. */
export function unseenFirst(search: Search, knowledge: Knowledge, out: Row): void {
  const { from, to, scratch } = search;
  const { draws } = censusOf(knowledge, search.grid);
  out.fill(draws.length > 0 ? 0 : -Infinity, from, to);
  for (const { cell, chance } of draws) {
    bestSecond(search, advance(knowledge, cell), cell, scratch);
    for (let slot = from; slot < to; slot++) out[slot]! += chance * scratch[slot]!;
  }
}

/**
 * The worth at the start of a turn, written to the class's own row. A located card followed by an
 * unseen one is left out: the other order gives the same couple, and a choice on the way.
 */
export function bestTurn(search: Search, knowledge: Knowledge, row: Row): void {
  unseenFirst(search, knowledge, row);
  const { located } = censusOf(knowledge, search.grid);
  const repeats = new Set<Ending>();
  for (const first of located) {
    if (statusOf(knowledge, first) === BOTH_LOCATED) {
      considerCouple(search, knowledge, first, first, row);
    }
    for (const second of located) if (second < first) repeats.add(endingOf(search, first, second));
  }
  // Two different located cards teach nothing, so they lead to an earlier slot of this same row.
  const endings = [...repeats];
  for (let slot = search.from; slot < search.to; slot++) {
    for (const { gain, sign, next } of endings) {
      row[slot] = Math.max(row[slot]!, gain + sign * row[next[slot]!]!);
    }
  }
}
