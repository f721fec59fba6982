// When near misses score, knowledge is the status of every card in a grid of suits × ranks. Grids
// that differ only in the names of their suits and ranks are one class. Once every card of the
// board has been seen, the matched ones no longer matter, and are forgotten.
import type { Work } from '../../base/work.js';
import { type Card, rankOf, suitOf } from '../../cards/card.js';
import {
  cardsSeenIn,
  chancesIn,
  type Counts,
  countsAfter,
  countsFrom,
  keyOf,
  MATCHED,
  ONE_LOCATED,
  UNSEEN,
} from './counts.js';
import {
  canonicalOrder,
  cardIdAt,
  type Grid,
  GRID_SIZE,
  kindOfIds,
  renamed,
  renamedId,
  statusOf,
  withoutMatched,
  withStatus,
} from './grid.js';
import { type Classes, CLASSES_IN_A_STEP, type Draw, type Knowledge } from './knowledge.js';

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
  const order = canonicalOrder(kept);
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

/** Merges the draws that lead to the same card in the same class, so that the search evaluates one. */
function merged(draws: readonly Draw[], successors: Int32Array, start: number): Draw[] {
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

function doubled(list: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(2 * list.length);
  longer.set(list);
  return longer;
}

/** Finds every class by a breadth-first search, and each class's successors once. */
function* listClasses(layout: Layout): Work<Classes> {
  // By class: its canonical grid, and its counts, which include the matched cards that the grid forgot.
  const grids: Grid[] = [0];
  const allCounts = [countsFrom([])];
  const classIds = new Map([[0, 0]]);
  // Classes with equal counts share one object, which a solve then finds in the processor's cache.
  const shared = new Map<number, Counts>();

  /** The class that follows when a card's status rises, and the card's id there, as one number. */
  function successorOf(classId: number, cardId: number): number {
    const status = statusOf(grids[classId]!, cardId);
    if (status === MATCHED || (status === UNSEEN && isAllSeen(allCounts[classId]!, layout)))
      return 0;
    const counts = countsAfter(allCounts[classId]!, status);
    const raised = withStatus(grids[classId]!, cardId, status + 1);
    const { key, kept, order } = classify(raised, isAllSeen(counts, layout));
    if (!classIds.has(key)) {
      classIds.set(key, grids.length);
      grids.push(renamed(kept, order));
      if (!shared.has(keyOf(counts))) shared.set(keyOf(counts), counts);
      allCounts.push(shared.get(keyOf(counts))!);
    }
    return classIds.get(key)! * GRID_SIZE + renamedId(kept, order, cardId);
  }

  let successors = new Int32Array(GRID_SIZE);
  for (let classId = 0; classId < grids.length; classId++) {
    const start = classId * GRID_SIZE;
    if (start === successors.length) successors = doubled(successors);
    for (const cardId of layout.cardIds) successors[start + cardId] = successorOf(classId, cardId);
    if (classId % CLASSES_IN_A_STEP === 0) yield;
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
      const grid = statuses.reduce((packed, status, id) => withStatus(packed, id, status), 0);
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
    listClasses: () => listClasses(layout),
  };
}
