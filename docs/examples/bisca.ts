import type { Rng } from 'memoria-de-baralho';
import { deal, DECK, shuffle, suitOf } from 'memoria-de-baralho/cards';
import { createTable, endRound, startRound, type Table } from 'memoria-de-baralho/tricks';
import { cardPoints } from './card-points.js';
import { playTricks } from './play-tricks.js';

export function dealBisca(rng: Rng): Table {
  const { hands, stock } = deal(shuffle(DECK, rng), { hands: 2, size: 3 });
  const turnedUp = stock.shift()!; // it names trumps, and is the last card to be drawn
  return startRound(createTable({ names: ['North', 'South'] }), {
    hands,
    trump: suitOf(turnedUp),
    stock: [...stock, turnedUp],
    follow: 'after-stock',
  });
}

export function playBisca(rng: Rng): { played: Table; totals: readonly number[] } {
  const played = playTricks(dealBisca(rng), rng);
  return {
    played,
    totals: endRound(played, [cardPoints(played, 0), cardPoints(played, 1)]).totals,
  };
}
