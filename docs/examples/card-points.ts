import { type Rank, rankOf } from 'memoria-de-baralho/cards';
import type { Table } from 'memoria-de-baralho/tricks';

const POINTS: Partial<Record<Rank, number>> = { a: 11, 7: 10, k: 4, j: 3, q: 2 };

/** The points in the tricks that a seat took. The whole deck is worth 120. */
export function cardPoints(table: Table, seat: number): number {
  return table.tricks
    .filter((trick) => trick.winner === seat)
    .flatMap((trick) => trick.plays)
    .reduce((sum, { card }) => sum + (POINTS[rankOf(card)] ?? 0), 0);
}
