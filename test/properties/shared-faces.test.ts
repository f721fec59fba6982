import fc from 'fast-check';
import { expect, it } from 'vitest';
import { legalMoves, playTurn, result, reveal, view } from '../../src/index.js';
import { dealsOf, dealWith, LOOKS, sharingOptions } from '../support/arbitraries.js';
import { forAny } from '../support/cases.js';

const lookOf = (face) => LOOKS.findIndex((spellings) => spellings.includes(face));

/** Every look that can be reached from this one, through the two halves of the entries. */
function linkedTo(look, entries) {
  const reached = new Set([look]);
  for (const known of reached) {
    for (const looks of entries)
      if (looks.includes(known)) looks.forEach((each) => reached.add(each));
  }
  return reached;
}

it('two cards match exactly when their entries are linked by shared faces', () => {
  // Under `pairs`, the model could not tell which entries were drawn.
  const known = sharingOptions.filter(({ pairs }) => !pairs);
  const examples = [[{ faces: ['a', ['a', 'b'], 'c'], sharedFaces: true }, 1]];
  return forAny(
    fc.tuple(known, fc.integer()),
    { examples, cases: ['pair', 'none'] },
    ([options, seed], meet) => {
      const game = dealWith(options, seed);
      const laid = options.faces.filter((_, index) => options.layout?.includes(index) ?? true);
      const entries = laid.map((entry) => [entry].flat().map(lookOf));
      for (const a of game.faces.keys()) {
        const linked = linkedTo(lookOf(game.faces[a]), entries);
        for (const b of [...game.faces.keys()].slice(0, a)) {
          const { kind } = view(reveal(reveal(game, a), b)).pending;
          expect(kind).toBe(linked.has(lookOf(game.faces[b])) ? 'pair' : 'none');
          meet(kind);
        }
      }
    },
  );
});

it('every board can be cleared, whatever pairs are taken first', () => {
  const deals = dealsOf(sharingOptions.map((options) => ({ ...options, turnsPerPlayer: null })));
  fc.assert(
    fc.property(deals, fc.infiniteStream(fc.nat()), (game, choices) => {
      const anyOf = (list) => list[choices.next().value % list.length];
      while (!result(game)) {
        const a = anyOf(legalMoves(game));
        const matches = legalMoves(game).filter(
          (b) => b !== a && playTurn(game, a, b).matched.includes(a),
        );
        expect(matches).not.toEqual([]);
        game = playTurn(game, a, anyOf(matches));
      }
      expect(result(game).reason).toBe('board-cleared');
    }),
  );
});
