import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RANKS, SUITS } from '../../src/cards/index.js';
import { observe } from '../../src/index.js';
import { statesOf } from '../support/arbitraries.js';
import { playedOn, withOtherUnseenCards } from '../support/unseen.js';
import { solvers } from '../support/solvers.js';

// The slow suite compares the solver with a brute force over all deals, and with a plain search.
describe.each(['win', 'margin'])('playing for %s', (objective) => {
  const solver = solvers[objective];

  it('renaming suits or ranks, or moving unseen cards, changes no value', () => {
    const suits = fc.shuffledSubarray([...SUITS], { minLength: 4 });
    const ranks = fc.shuffledSubarray([...RANKS], { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(statesOf(fc.constant({})), suits, ranks, fc.integer(), (game, s, r, seed) => {
        const rename = (card) => s[SUITS.indexOf(card[0])] + r['akqj'.indexOf(card[1])];
        const deck = game.rules.deck.map(rename).sort();
        const renamed = playedOn(game, { board: game.board.map(rename), rules: { deck } });
        const { value, moves } = solver.analyze(observe(game));
        expect(solver.analyze(observe(withOtherUnseenCards(renamed, seed)))).toEqual({
          value: expect.closeTo(value, 9),
          moves: moves.map((move) => ({ ...move, value: expect.closeTo(move.value, 9) })),
        });
      }),
    );
  });
});
