import type { MatchKind } from '../../rules/scoring.js';

/**
 * The status of every card of a 4 × 4 deck, in two bits each. A card's id is suit × 4 + rank, so
 * each byte is a suit. Only this file knows the packing.
 */
export type Grid = number;

export const SIDE = 4;
export const GRID_SIZE = 16;

export function cardIdAt(suit: number, rank: number): number {
  return suit * SIDE + rank;
}

function suitOfId(cardId: number): number {
  return cardId >> 2;
}

export function kindOfIds(a: number, b: number): MatchKind {
  if (a === b) return 'pair';
  if (suitOfId(a) === suitOfId(b)) return 'suit';
  return a % SIDE === b % SIDE ? 'rank' : 'none';
}

export function statusOf(grid: Grid, cardId: number): number {
  return (grid >>> (2 * cardId)) & 3;
}

export function withStatus(grid: Grid, cardId: number, status: number): Grid {
  return (grid & ~(3 << (2 * cardId))) | (status << (2 * cardId));
}

/** The grid with its matched cards, which have both bits set, made unseen again. */
export function withoutMatched(grid: Grid): Grid {
  const lowBits = grid & (grid >>> 1) & 0x55555555;
  return grid & ~(lowBits | (lowBits << 1));
}

function permutationsOf(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) =>
    permutationsOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

/** The 24 ways to rename the ranks. Each gives the new name of every rank. */
const RANK_ORDERS = /* @__PURE__ */ permutationsOf([0, 1, 2, 3]);

/** For each order of the ranks in turn, what each of the 256 possible suits becomes. */
function listRenamedSuits(): Uint8Array {
  return Uint8Array.from({ length: 256 * RANK_ORDERS.length }, (_, at) =>
    RANK_ORDERS[at >> 8]!.reduce((byte, to, from) => withStatus(byte, to, statusOf(at, from)), 0),
  );
}

const RENAMED_SUITS = /* @__PURE__ */ listRenamedSuits();

function suitIn(grid: Grid, suit: number, order: number): number {
  return RENAMED_SUITS[(order << 8) | ((grid >>> (8 * suit)) & 255)]!;
}

/** Packs four suits with the smallest in the highest byte, by a sorting network. */
function packAscending(a: number, b: number, c: number, d: number): Grid {
  const lowLeft = Math.min(a, b);
  const highLeft = Math.max(a, b);
  const lowRight = Math.min(c, d);
  const highRight = Math.max(c, d);
  const innerLow = Math.max(lowLeft, lowRight);
  const innerHigh = Math.min(highLeft, highRight);
  return (
    (Math.min(lowLeft, lowRight) << 24) |
    (Math.min(innerLow, innerHigh) << 16) |
    (Math.max(innerLow, innerHigh) << 8) |
    Math.max(highLeft, highRight)
  );
}

/** The grid with its ranks renamed, and then its suits sorted. */
export function renamed(grid: Grid, order: number): Grid {
  return packAscending(
    suitIn(grid, 0, order),
    suitIn(grid, 1, order),
    suitIn(grid, 2, order),
    suitIn(grid, 3, order),
  );
}

/**
 * The order of the ranks that, with the suits sorted, gives the canonical (smallest) grid. The empty suits and
 * ranks then come last, so a smaller deck stays within its own ids.
 */
export function canonicalOrder(grid: Grid): number {
  let least = 0x7fffffff;
  let best = 0;
  for (let order = 0; order < RANK_ORDERS.length; order++) {
    const candidate = renamed(grid, order);
    // A set sign bit means a large value, not a small one.
    if (candidate >= 0 && candidate < least) {
      least = candidate;
      best = order;
    }
  }
  return best;
}

/** The id that a card has in `renamed(grid, order)`. */
export function renamedId(grid: Grid, order: number, cardId: number): number {
  const suit = suitOfId(cardId);
  const own = suitIn(grid, suit, order);
  let suitsBefore = 0;
  for (let other = 0; other < SIDE; other++) {
    const theirs = suitIn(grid, other, order);
    if (theirs > own || (theirs === own && other < suit)) suitsBefore++;
  }
  return cardIdAt(suitsBefore, RANK_ORDERS[order]![cardId % SIDE]!);
}
