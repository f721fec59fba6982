import { type Rng, seededRng } from 'memoria-de-baralho';
import { deal, DECK, type Rank, rankOf, shuffle, suitOf } from 'memoria-de-baralho/cards';
import {
  createTable,
  endRound,
  legalCards,
  playCard,
  startRound,
  type Table,
} from 'memoria-de-baralho/tricks';

const ORDER: Rank[] = ['2', '3', '4', '5', '6', 'q', 'j', 'k', '7', 'a'];
const POINTS: Partial<Record<Rank, number>> = { a: 11, 7: 10, k: 4, j: 3, q: 2 };

/** Partners sit opposite, so seats 0 and 2 are team 0, and seats 1 and 3 are team 1. */
function teamPoints(table: Table, team: number): number {
  return table.tricks
    .filter((trick) => trick.winner % 2 === team)
    .flatMap((trick) => trick.plays)
    .reduce((sum, { card }) => sum + (POINTS[rankOf(card)] ?? 0), 0);
}

function playRound(waiting: Table, rng: Rng): Table {
  const deck = shuffle(DECK, rng);
  const { hands } = deal(deck, { hands: 4, size: 10 });
  const trump = suitOf(deck.at(-1)!); // the last card dealt names trumps
  let table = startRound(waiting, { hands, trump });
  while (table.phase === 'playing') {
    const [card] = shuffle(legalCards(table), rng); // a real player would choose here
    table = playCard(table, card!);
  }
  return table;
}

/** Plays a round of Sueca. Each seat is credited with its team's points. */
export function playSueca(seed: number | string): { played: Table; totals: readonly number[] } {
  const played = playRound(createTable({ order: ORDER }), seededRng(seed));
  const points = [0, 1, 2, 3].map((seat) => teamPoints(played, seat % 2));
  return { played, totals: endRound(played, points).totals };
}
