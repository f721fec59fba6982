import { createTable, playCard, startRound } from '../../src/tricks/index.js';

export const HANDS = [
  ['ck', 'o2'],
  ['c7', 'ea'],
  ['cq', 'o3'],
  ['e2', 'o4'],
];

export const playCards = (table, cards) => cards.split(' ').reduce(playCard, table);

/** A table in each phase. Seat 1 takes both tricks. */
export function tableInEachPhase() {
  const waiting = createTable();
  const playing = startRound(waiting, { hands: HANDS });
  return { waiting, playing, review: playCards(playing, 'ck c7 cq e2 ea o3 o4 o2') };
}
