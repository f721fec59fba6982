import * as fc from 'fast-check';
import { restoreGame, result } from 'memoria-de-baralho';
import { expect, it } from 'vitest';
import { anyGame } from '../../docs/examples/any-game.js';

it('gives legal games in every phase, early and late, with both endings', () => {
  const games = fc.sample(anyGame, { numRuns: 200, seed: 1 });
  const kindsOf = (read) => new Set(games.map(read));
  expect(games.map(restoreGame)).toEqual(games);
  expect(kindsOf(({ phase }) => phase)).toEqual(new Set(['first', 'second', 'review', 'over']));
  expect(kindsOf(({ turns }) => turns.length).size).toBe(11);
  expect(kindsOf((game) => result(game)?.reason)).toEqual(
    new Set([undefined, 'board-cleared', 'turns-exhausted']),
  );
});
