import type { Rng } from 'memoria-de-baralho';
import { deal, DECK, shuffle, suitOf } from 'memoria-de-baralho/cards';
import { createTable, endRound, startRound, type Table } from 'memoria-de-baralho/tricks';
import { cardPoints } from './card-points.js';
import { playTricks } from './play-tricks.js';

/** Plays a round of Sueca. Each seat is credited with its team's points. */
export function playSueca(rng: Rng): { played: Table; totals: readonly number[] } {
  const deck = shuffle(DECK, rng);
  const { hands } = deal(deck, { hands: 4, size: 10 });
  const trump = suitOf(deck.at(-1)!); // the last card dealt names trumps
  const played = playTricks(startRound(createTable(), { hands, trump }), rng);
  // Partners sit opposite each other.
  const points = [0, 1, 2, 3].map(
    (seat) => cardPoints(played, seat) + cardPoints(played, (seat + 2) % 4),
  );
  return { played, totals: endRound(played, points).totals };
}
