import fc from 'fast-check';
import { deal, DECK, RANKS, SUITS } from '../../src/cards/index.js';
import { createTable, endRound, legalCards, playCard, startRound } from '../../src/tricks/index.js';

export const orders = fc.shuffledSubarray([...RANKS], { minLength: 10 });
export const trumps = fc.constantFrom(null, ...SUITS);

/** The `options` of a round, and its `tables` from the start to the last trick. */
export const rounds = fc
  .record({
    plays: fc
      .array(fc.constantFrom(true, true, true, false), { minLength: 2, maxLength: 6 })
      .filter((seats) => seats.includes(true)),
    deck: fc.shuffledSubarray([...DECK], { minLength: 40 }),
    sizes: fc.tuple(fc.nat(19), fc.oneof(fc.constant(0), fc.nat(19))),
    order: orders,
    trump: trumps,
    follow: fc.constantFrom('always', 'always', 'never', 'after-stock'),
    leader: fc.nat(5),
    choices: fc.array(fc.nat(9), { minLength: 40, maxLength: 40 }),
  })
  .map(({ plays, deck, sizes, order, trump, follow, leader, choices }) => {
    const inPlay = [...plays.keys()].filter((seat) => plays[seat]);
    const most = Math.floor(40 / inPlay.length);
    const size = 1 + (sizes[0] % most);
    const dealt = deal(deck, { hands: inPlay.length, size });
    const options = {
      hands: plays.map((_, seat) => dealt.hands[inPlay.indexOf(seat)] ?? []),
      stock: dealt.stock.slice(0, inPlay.length * (sizes[1] % (most - size + 1))),
      leader: inPlay[leader % inPlay.length],
      trump,
      follow,
    };
    const tables = [startRound(createTable({ names: plays.map(String), order }), options)];
    for (let table = tables[0]; table.phase === 'playing'; tables.push(table)) {
      const legal = legalCards(table);
      table = playCard(table, legal[choices[tables.length - 1] % legal.length]);
    }
    return { options, order, tables };
  });

/** A table in any phase. */
export const anyTable = fc.tuple(rounds, fc.nat()).map(([{ tables }, at]) => {
  const all = [...tables, endRound(tables.at(-1))];
  return all[at % all.length];
});
