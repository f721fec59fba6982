import fc from 'fast-check';
import { deal, DECK, RANKS, SUITS } from '../../src/cards/index.js';
import { createTable, legalCards, playCard, startRound } from '../../src/tricks/index.js';

export const orders = fc.shuffledSubarray([...RANKS], { minLength: 10 });
export const trumps = fc.constantFrom(null, ...SUITS);

/** Every table of a round, from its start to its last trick. */
export const rounds = fc
  .record({
    deck: fc.shuffledSubarray([...DECK], { minLength: 40 }),
    size: fc.integer({ min: 1, max: 10 }),
    order: orders,
    trump: trumps,
    leader: fc.nat(3),
    choices: fc.array(fc.nat(9), { minLength: 40, maxLength: 40 }),
  })
  .map(({ deck, size, order, trump, leader, choices }) => {
    const { hands } = deal(deck, { hands: 4, size });
    const tables = [startRound(createTable({ order }), { hands, trump, leader })];
    for (const choice of choices.slice(0, 4 * size)) {
      const legal = legalCards(tables.at(-1));
      tables.push(playCard(tables.at(-1), legal[choice % legal.length]));
    }
    return tables;
  });
