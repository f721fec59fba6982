// What both players know of a card is its status. It only ever rises, one step at a time.
export const UNSEEN = 0;
export const ONE_LOCATED = 1;
export const BOTH_LOCATED = 2;
export const MATCHED = 3;

/** How many of the board's cards have each status, other than unseen. */
export interface Counts {
  readonly oneLocated: number;
  readonly bothLocated: number;
  readonly matched: number;
}

export function cardsSeenIn({ oneLocated, bothLocated, matched }: Counts): number {
  return oneLocated + bothLocated + matched;
}

/** How many face-down cells have been seen. */
export function cellsSeenIn({ oneLocated, bothLocated }: Counts): number {
  return oneLocated + 2 * bothLocated;
}

/** The chance that an unseen cell holds one given twin, and that it holds a card never seen. */
export function chancesIn(counts: Counts, pairs: number): { twin: number; fresh: number } {
  const freshCells = 2 * (pairs - cardsSeenIn(counts));
  const unseenCells = counts.oneLocated + freshCells;
  return { twin: 1 / unseenCells, fresh: freshCells / unseenCells };
}

export function countsFrom(statuses: readonly number[]): Counts {
  const having = (wanted: number): number => statuses.filter((status) => status === wanted).length;
  return {
    oneLocated: having(ONE_LOCATED),
    bothLocated: having(BOTH_LOCATED),
    matched: having(MATCHED),
  };
}

/** The counts after a card's status has risen from `status` by one step. */
export function countsAfter({ oneLocated, bothLocated, matched }: Counts, status: number): Counts {
  switch (status) {
    case UNSEEN:
      return { oneLocated: oneLocated + 1, bothLocated, matched };
    case ONE_LOCATED:
      return { oneLocated: oneLocated - 1, bothLocated: bothLocated + 1, matched };
    default:
      return { oneLocated, bothLocated: bothLocated - 1, matched: matched + 1 };
  }
}

/** A number that tells counts apart. No count is as high as 64. */
export function keyOf({ oneLocated, bothLocated, matched }: Counts): number {
  return oneLocated + 64 * (bothLocated + 64 * matched);
}
