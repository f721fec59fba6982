import fc from 'fast-check';
import { expect, it } from 'vitest';
import { legalMoves, observe, replay } from '../../src/index.js';
import { knownPair } from '../../src/solver/index.js';
import { anyRules, statesOf } from '../support/arbitraries.js';

it('knownPair is the lowest pair of seen cards that can be taken now, or else null', () => {
  fc.assert(
    fc.property(statesOf(anyRules), (game) => {
      const seen = [...replay(game)].flatMap(({ revealed }) => revealed);
      const open = legalMoves(game).filter((position) => seen.includes(position));
      const pairs = (game.phase === 'second' ? game.revealed : open).flatMap((a) =>
        open.filter((b) => b !== a && game.board[a] === game.board[b]).map((b) => [a, b]),
      );
      expect(knownPair(observe(game))).toEqual(pairs[0] ?? null);
    }),
  );
});
