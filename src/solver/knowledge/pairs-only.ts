// When only pairs score, suits and ranks do not matter, and knowledge is just its three counts.
// A class gives its first ids to the cards with both copies located, and the next to those with one.
import type { Work } from '../../base/work.js';
import type { Card } from '../../cards/card.js';
import {
  BOTH_LOCATED,
  chancesIn,
  type Counts,
  countsAfter,
  countsFrom,
  keyOf,
  ONE_LOCATED,
  UNSEEN,
} from './counts.js';
import type { Classes, Draw, Knowledge } from './knowledge.js';

function statusOf({ oneLocated, bothLocated }: Counts, cardId: number): number {
  if (cardId < bothLocated) return BOTH_LOCATED;
  return cardId < bothLocated + oneLocated ? ONE_LOCATED : UNSEEN;
}

/** An unseen cell holds the twin of the card that is up, another card's twin, or a fresh card. */
function drawsOf(counts: Counts, pairs: number, up: number | undefined): Draw[] {
  const { oneLocated, bothLocated } = counts;
  const { twin, fresh } = chancesIn(counts, pairs);
  const draws: Draw[] = [];
  const lacksTwin = up !== undefined && statusOf(counts, up) === ONE_LOCATED;
  if (lacksTwin) draws.push({ cardId: up, chance: twin });
  const others = lacksTwin ? oneLocated - 1 : oneLocated;
  const other = up === bothLocated ? bothLocated + 1 : bothLocated;
  if (others > 0) draws.push({ cardId: other, chance: others * twin });
  if (fresh > 0) draws.push({ cardId: bothLocated + oneLocated, chance: fresh });
  return draws;
}

/** All the counts that a board allows, each before those that play can turn it into. */
function listCounts(pairs: number): Counts[] {
  const all: Counts[] = [];
  for (let matched = 0; matched <= pairs; matched++) {
    for (let bothLocated = 0; matched + bothLocated <= pairs; bothLocated++) {
      for (let oneLocated = 0; matched + bothLocated + oneLocated <= pairs; oneLocated++) {
        all.push({ oneLocated, bothLocated, matched });
      }
    }
  }
  return all;
}

function* listClasses(pairs: number): Work<Classes> {
  const all = listCounts(pairs);
  yield;
  const classIds = new Map(all.map((counts, classId) => [keyOf(counts), classId]));
  const classOf = (counts: Counts): number => classIds.get(keyOf(counts))!;
  const locatedCount = (classId: number): number =>
    all[classId]!.bothLocated + all[classId]!.oneLocated;
  return {
    count: all.length,
    countsOf: (classId) => all[classId]!,
    drawsIn: (classId, up) => drawsOf(all[classId]!, pairs, up),
    // Two are enough: they include a located pair if there is one, and they make a miss.
    locatedIn: (classId) => [0, 1].slice(0, locatedCount(classId)),
    statusIn: (classId, cardId) => statusOf(all[classId]!, cardId),
    after: (classId, cardId) =>
      classOf(countsAfter(all[classId]!, statusOf(all[classId]!, cardId))),
    // The card joins the end of those with its new status.
    idAfter: (classId, cardId) =>
      cardId < locatedCount(classId) ? all[classId]!.bothLocated : locatedCount(classId),
    kindOf: (a, b) => (a === b ? 'pair' : 'none'),
    find(statuses) {
      const having = (status: number): number[] =>
        [...statuses.keys()].filter((deckId) => statuses[deckId] === status);
      const located = [...having(BOTH_LOCATED), ...having(ONE_LOCATED)];
      return {
        classId: classOf(countsFrom(statuses)),
        idOf: (deckId) => located.indexOf(deckId),
      };
    },
  };
}

export function pairsOnlyKnowledge(deck: readonly Card[], pairs: number): Knowledge {
  return {
    name: `${pairs} pairs`,
    deckIds: new Map(deck.map((card, deckId) => [card, deckId])),
    listClasses: () => listClasses(pairs),
  };
}
