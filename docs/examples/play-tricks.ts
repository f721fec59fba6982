import type { Rng } from 'memoria-de-baralho';
import { shuffle } from 'memoria-de-baralho/cards';
import { legalCards, playCard, type Table } from 'memoria-de-baralho/tricks';

/** Plays a round's tricks at random. In an app, the seat on turn would choose the card. */
export function playTricks(table: Table, rng: Rng): Table {
  while (table.phase === 'playing') table = playCard(table, shuffle(legalCards(table), rng)[0]!);
  return table;
}
