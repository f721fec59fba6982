/**
 * What both players know of each card, two bits a card. A card is a cell of a 4 × 4 grid, numbered
 * suit × 4 + rank, so each byte is a suit. Only this file knows the packing.
 */
export type Knowledge = number;

export const SIDE = 4;

export const NO_KNOWLEDGE: Knowledge = 0;

// A card's status only ever rises, one step at a time.
export const UNSEEN = 0;
export const ONE_LOCATED = 1;
export const BOTH_LOCATED = 2;
export const MATCHED = 3;

export function cellAt(suit: number, rank: number): number {
  return suit * SIDE + rank;
}

export function statusOf(knowledge: Knowledge, cell: number): number {
  return (knowledge >>> (2 * cell)) & 3;
}

/** Raises a card's status by one step: a copy is located, or the two located copies are matched. */
export function advance(knowledge: Knowledge, cell: number): Knowledge {
  return (knowledge + (1 << (2 * cell))) | 0;
}

function permutationsOf(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) =>
    permutationsOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

/** For each of the 24 orders of the ranks, what each of the 256 possible suits becomes. */
function listRenamings(): Uint8Array {
  return Uint8Array.from(
    permutationsOf([0, 1, 2, 3]).flatMap((order) =>
      Array.from({ length: 256 }, (_, suit) =>
        order.reduce((byte, from, to) => byte | (statusOf(suit, from) << (2 * to)), 0),
      ),
    ),
  );
}

const RENAMINGS = /* @__PURE__ */ listRenamings();

/**
 * The least knowledge that differs from this one only in the names of suits and ranks. Being least,
 * it has its empty suits and ranks last, so that of a smaller deck stays within that deck's cells.
 */
export function classOf(knowledge: Knowledge): Knowledge {
  let least = 0x7fffffff;
  for (let order = 0; order < RENAMINGS.length; order += 256) {
    const a = RENAMINGS[order + (knowledge & 255)]!;
    const b = RENAMINGS[order + ((knowledge >>> 8) & 255)]!;
    const c = RENAMINGS[order + ((knowledge >>> 16) & 255)]!;
    const d = RENAMINGS[order + (knowledge >>> 24)]!;
    const sorted = packAscending(a, b, c, d);
    // A set sign bit means a great value, not a small one.
    if (sorted >= 0 && sorted < least) least = sorted;
  }
  return least;
}

/** Packs four suits with the smallest in the highest byte, by a sorting network. */
function packAscending(a: number, b: number, c: number, d: number): Knowledge {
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
