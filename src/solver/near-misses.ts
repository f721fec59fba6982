// When near misses score, knowledge is the status of every card in a grid of suits × ranks. Grids
// that differ only in the names of their suits and ranks are one class. Once every card of the
// board has been seen, the matched ones no longer matter, and are forgotten.
import { type Card, rankOf, suitOf } from '../cards/card.js';
import { countGrids } from './burnside.js';
import {
  cardsSeenIn,
  chancesIn,
  type Counts,
  countsAfter,
  countsFrom,
  keyOf,
  listCounts,
  MATCHED,
  ONE_LOCATED,
  UNSEEN,
} from './counts.js';
import {
  cardIdAt,
  type Grid,
  GRID_SIZE,
  kindOfIds,
  leastOrder,
  renamed,
  renamedId,
  statusOf,
  withoutMatched,
  withStatus,
} from './grid.js';
import type { Classes, Draw, Knowledge } from './knowledge.js';

/** The deck's cards, in ascending order of id, and how many of them are on the board. */
interface Layout {
  readonly cardIds: readonly number[];
  readonly pairs: number;
}

function isAllSeen(counts: Counts, { pairs }: Layout): boolean {
  return cardsSeenIn(counts) === pairs;
}

/** Finds a grid's class. `kept` is what is remembered of the grid, and `order` renames that. */
function classify(grid: Grid, forgets: boolean): { key: number; kept: Grid; order: number } {
  const kept = forgets ? withoutMatched(grid) : grid;
  const order = leastOrder(kept);
  // A grid that has forgotten cards looks like one from early in the game, so its key is negative.
  return { key: forgets ? ~renamed(kept, order) : renamed(kept, order), kept, order };
}

function locatedOf(grid: Grid, { cardIds }: Layout): number[] {
  const located: number[] = [];
  for (const cardId of cardIds) {
    const status = statusOf(grid, cardId);
    if (status !== UNSEEN && status !== MATCHED) located.push(cardId);
  }
  return located;
}

function drawsOf(grid: Grid, counts: Counts, { cardIds, pairs }: Layout): Draw[] {
  const { twin, fresh } = chancesIn(counts, pairs);
  const eachFresh = fresh / (cardIds.length - cardsSeenIn(counts));
  const draws: Draw[] = [];
  for (const cardId of cardIds) {
    const status = statusOf(grid, cardId);
    if (status === ONE_LOCATED) draws.push({ cardId, chance: twin });
    if (status === UNSEEN && fresh > 0) draws.push({ cardId, chance: eachFresh });
  }
  return draws;
}

/**
 * For each class and card, the class that follows and the card's id there, packed as one number.
 */
type Successors = Int32Array;

/** Joins the draws that lead to the same card in the same class, so that the search works one. */
function merged(draws: readonly Draw[], successors: Successors, start: number): Draw[] {
  const distinct: { cardId: number; chance: number }[] = [];
  for (const { cardId, chance } of draws) {
    const alike = distinct.find(
      (other) => successors[start + other.cardId] === successors[start + cardId],
    );
    if (alike) alike.chance += chance;
    else distinct.push({ cardId, chance });
  }
  return distinct;
}

/** Finds every class by a breadth-first search, and each class's successors once. */
function* listClasses(layout: Layout, count: number): Generator<number, Classes> {
  const { cardIds, pairs } = layout;
  const sharedCounts = new Map(listCounts(pairs).map((counts) => [keyOf(counts, pairs), counts]));
  // By class: its least grid, and its counts, which include the matched cards that the grid forgot.
  const grids = new Int32Array(count);
  const allCounts = [countsFrom([])];
  const classIds = new Map([[0, 0]]);
  const successors: Successors = new Int32Array(count * GRID_SIZE);

  function link(classId: number, cardId: number): void {
    const status = statusOf(grids[classId]!, cardId);
    if (status === MATCHED || (status === UNSEEN && isAllSeen(allCounts[classId]!, layout))) return;
    const counts = countsAfter(allCounts[classId]!, status);
    const { key, kept, order } = classify(
      withStatus(grids[classId]!, cardId, status + 1),
      isAllSeen(counts, layout),
    );
    if (!classIds.has(key)) {
      grids[classIds.size] = renamed(kept, order);
      allCounts.push(sharedCounts.get(keyOf(counts, pairs))!);
      classIds.set(key, classIds.size);
    }
    successors[classId * GRID_SIZE + cardId] =
      classIds.get(key)! * GRID_SIZE + renamedId(kept, order, cardId);
  }

  for (let classId = 0; classId < classIds.size; classId++) {
    for (const cardId of cardIds) link(classId, cardId);
    yield classId + 1;
  }
  return {
    count: classIds.size,
    countsOf: (classId) => allCounts[classId]!,
    drawsIn(classId, up) {
      const draws = drawsOf(grids[classId]!, allCounts[classId]!, layout);
      return up === undefined ? merged(draws, successors, classId * GRID_SIZE) : draws;
    },
    locatedIn: (classId) => locatedOf(grids[classId]!, layout),
    statusIn: (classId, cardId) => statusOf(grids[classId]!, cardId),
    after: (classId, cardId) => Math.trunc(successors[classId * GRID_SIZE + cardId]! / GRID_SIZE),
    idAfter: (classId, cardId) => successors[classId * GRID_SIZE + cardId]! % GRID_SIZE,
    kindOf: kindOfIds,
    find(statuses) {
      const grid = statuses.reduce(
        (packed, status, cardId) => withStatus(packed, cardId, status),
        0,
      );
      const { key, kept, order } = classify(grid, isAllSeen(countsFrom(statuses), layout));
      return { classId: classIds.get(key)!, idOf: (cardId) => renamedId(kept, order, cardId) };
    },
  };
}

export function nearMissKnowledge(
  deck: readonly Card[],
  suits: readonly string[],
  ranks: readonly string[],
  pairs: number,
): Knowledge {
  const deckIds = new Map(
    deck.map((card) => [card, cardIdAt(suits.indexOf(suitOf(card)), ranks.indexOf(rankOf(card)))]),
  );
  const layout = { cardIds: [...deckIds.values()].sort((a, b) => a - b), pairs };
  return {
    name: `${pairs} pairs of ${suits.length} × ${ranks.length}`,
    deckIds,
    countClasses() {
      const grids = countGrids(suits.length, ranks.length, pairs);
      return (counts) => grids(isAllSeen(counts, layout) ? { ...counts, matched: 0 } : counts);
    },
    listClasses: (count) => listClasses(layout, count),
  };
}
