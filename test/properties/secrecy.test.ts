import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createConcentration, observe, restoreGame, reveal, view } from '../../src/index.js';
import { anyRules, atLeast, statesOf } from '../support/arbitraries.js';
import { edited, pathsOf } from '../support/expectations.js';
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

it('a view shows a card exactly when it is up, and in a game with faces only its face', () => {
  fc.assert(
    fc.property(statesOf(anyRules), (game) => {
      const up = [...game.revealed, ...game.matched];
      expect(view(game).cells.map((cell) => cell.card)).toEqual(
        game.board.map((card, position) => (up.includes(position) && !game.faces ? card : null)),
      );
      const withFace = view(game).cells.filter((cell) => 'face' in cell);
      expect(withFace.map(({ position, face }) => [position, face])).toEqual(
        [...(game.faces ?? []).entries()].filter(([position]) => up.includes(position)),
      );
    }),
  );
});

it('no message holds a face, whatever is damaged in a game or its save', () => {
  const faces = [['secret 1', 'secret 2'], ['secret 3', 'secret 2'], 'secret 4'];
  const game = reveal(
    createConcentration({ faces, sharedFaces: true, firstPlayer: 1, seed: 1 }),
    0,
  );
  const values = fc.constantFrom(null, 9, 'secret 4', ['secret 1'], 'secret'.repeat(20_000));
  let messages = 0;
  fc.assert(
    fc.property(fc.constantFrom(...pathsOf(game)), values, (path, value) => {
      for (const call of [restoreGame, view]) {
        try {
          call(edited(game, path, value));
        } catch (error) {
          expect(error.message).not.toContain('secret');
          messages++;
        }
      }
    }),
    atLeast(100),
  );
  expect(messages).toBeGreaterThan(100);
});
