import fc from 'fast-check';
import { expect, it } from 'vitest';
import { observe, view } from '../../src/index.js';
import { anyRules, atLeast, statesOf } from '../support/arbitraries.js';
import { withOtherUnseenCards } from '../support/unseen.js';

it('two games that differ only in unseen cards, and in faces that are down, have equal views and observations', () => {
  let differed = 0;
  fc.assert(
    fc.property(statesOf(anyRules), fc.integer(), (game, seed) => {
      const other = withOtherUnseenCards(game, seed);
      if (other.board.join() !== game.board.join()) differed++;
      expect(view(other)).toStrictEqual(view(game));
      expect(observe(other)).toStrictEqual(observe(game));
    }),
    atLeast(100),
  );
  expect(differed).toBeGreaterThan(25);
});

it('a view shows a card, and its face, exactly when it is up', () => {
  fc.assert(
    fc.property(statesOf(anyRules), (game) => {
      const up = [...game.revealed, ...game.matched];
      expect(view(game).cells.map((cell) => cell.card)).toEqual(
        game.board.map((card, position) => (up.includes(position) ? card : null)),
      );
      const withFace = view(game).cells.filter((cell) => 'face' in cell);
      expect(withFace.map(({ position, face }) => [position, face])).toEqual(
        [...(game.faces ?? []).entries()].filter(([position]) => up.includes(position)),
      );
    }),
  );
});
