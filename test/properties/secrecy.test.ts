import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createConcentration, observe, restoreGame, reveal, view } from '../../src/index.js';
import { anyRules, statesOf } from '../support/arbitraries.js';
import { forAny } from '../support/cases.js';
import { SOLO } from '../support/controllers.js';
import { edited, pathsOf } from '../support/expectations.js';
import { fresh } from '../support/games.js';
import { withOtherUnseenCards } from '../support/unseen.js';

it('two games that differ only in unseen cards, and in faces that are down, have equal views and observations', () => {
  const examples = [fresh(), SOLO].map((game) => [game, 1]);
  const cases = ['other cards', 'other faces'];
  return forAny(
    fc.tuple(statesOf(anyRules), fc.integer()),
    { examples, cases },
    ([game, seed], meet) => {
      const other = withOtherUnseenCards(game, seed);
      const differIn = (field) => String(other[field]) !== String(game[field]);
      // A game that hides nothing does not count as a run.
      fc.pre(differIn('board') || differIn('faces'));
      expect(view(other)).toStrictEqual(view(game));
      expect(observe(other)).toStrictEqual(observe(game));
      if (differIn('board')) meet('other cards');
      if (differIn('faces')) meet('other faces');
    },
  );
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
  const values = [null, 9, 'secret 4', ['secret 1'], 'secret'.repeat(20_000)];
  const damaged = pathsOf(game).flatMap((path) => values.map((value) => edited(game, path, value)));
  let messages = 0;
  for (const each of damaged) {
    for (const call of [restoreGame, view]) {
      try {
        call(each);
      } catch (error) {
        expect(error.message).not.toContain('secret');
        messages++;
      }
    }
  }
  expect(messages).toBeGreaterThan(damaged.length);
});
