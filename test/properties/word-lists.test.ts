// Lists in which a face may stand in several entries, dealt without `sharedFaces`.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createConcentration } from '../../src/index.js';
import { outcomeOf } from '../support/expectations.js';
import { range } from '../support/games.js';

const words = fc.constantFrom(...'abcdefghijkl');
const lists = fc.array(fc.oneof(words, fc.tuple(words, words)), { minLength: 1, maxLength: 8 });
const sizes = fc.integer({ min: 1, max: 6 });

/** How many groups the entries form, when those that share a face are joined. */
function groupsIn(faces) {
  let groups = [];
  for (const entry of faces.map((each) => [each].flat())) {
    const linked = groups.filter((group) => entry.some((face) => group.includes(face)));
    groups = [...groups.filter((group) => !linked.includes(group)), [...entry, ...linked.flat()]];
  }
  return groups.length;
}

/** The faces of each pair on the board, in alphabetical order. */
function pairsOf({ board, faces }) {
  return [...new Set(board)].map((card) => faces.filter((_, at) => board[at] === card).sort());
}

it('no board has a face in two of its pairs', () => {
  fc.assert(
    fc.property(lists, fc.integer(), (faces, seed) => {
      const game = createConcentration({ faces, pairs: groupsIn(faces), seed });
      const used = pairsOf(game).flatMap((pair) => [...new Set(pair)]);
      expect(used).toHaveLength(new Set(used).size);
    }),
  );
});

it('every entry can be drawn', () => {
  fc.assert(
    fc.property(lists, (faces) => {
      const deal = (seed) => createConcentration({ faces, pairs: groupsIn(faces), seed });
      const drawn = range(100).map(deal).flatMap(pairsOf);
      const entries = faces.map((entry) =>
        Array.isArray(entry) ? entry.toSorted() : [entry, entry],
      );
      expect(new Set(drawn.map(String))).toEqual(new Set(entries.map(String)));
    }),
  );
});

it('a list is refused exactly when it has fewer groups than pairs, whatever the seed', () => {
  fc.assert(
    fc.property(lists, sizes, fc.integer(), (faces, pairs, seed) => {
      const outcome = outcomeOf(createConcentration, { faces, pairs, seed });
      expect(outcome === 'invalid-option').toBe(groupsIn(faces) < pairs);
    }),
  );
});
