import { createTable, playCard, startRound } from '../../src/tricks/index.js';

export const HANDS = [
  ['ck', 'o2'],
  ['c7', 'ea'],
  ['cq', 'o3'],
  ['e2', 'o4'],
];

export const playCards = (table, cards) => cards.split(' ').reduce(playCard, table);

/** A table in each phase. Seat 1 takes both tricks. */
export function tableInEachPhase(order) {
  const waiting = createTable({ order });
  const playing = startRound(waiting, { hands: HANDS });
  return { waiting, playing, review: playCards(playing, 'ck c7 cq e2 ea o3 o4 o2') };
}

/** A round for three, in which seat 1 sits out and the others draw from a stock. */
export function withStock({ order, ...options } = {}) {
  return startRound(createTable({ names: ['Ana', 'Rui', 'Zé'], order }), {
    hands: [['ck', 'o2'], [], ['c7', 'e7']],
    stock: ['ca', 'c2'],
    follow: 'after-stock',
    ...options,
  });
}
