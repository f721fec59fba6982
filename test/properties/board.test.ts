import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, seededRng, view } from '../../src/index.js';
import { anyRng, RULE_SETS, STANDARD } from '../support/arbitraries.js';
import { range } from '../support/games.js';

describe.each(RULE_SETS)('under %s', (_, ruleSets) => {
  it('every board fills its grid with exactly two copies of each chosen card', () => {
    fc.assert(
      fc.property(ruleSets, anyRng, ({ options, rules }, rng) => {
        const game = createGame({ ...options, rng });
        expect(game.board).toHaveLength(rules.rows * rules.columns);
        expect(view(game).cells.at(-1)).toMatchObject({
          row: rules.rows - 1,
          column: rules.columns - 1,
        });
        for (const card of game.board) {
          expect(rules.deck).toContain(card);
          expect(game.board.filter((other) => other === card)).toHaveLength(2);
        }
      }),
    );
  });
});

it('standard boards are drawn from all 16 aces, kings, queens and jacks', () => {
  const rng = seededRng(1);
  const dealt = range(100).flatMap(() => createGame({ rng }).board);
  expect(new Set(dealt)).toEqual(new Set(STANDARD.deck));
});

it.each([0, 1 - 2 ** -53])('an Rng that always returns %d deals six pairs', (value) => {
  const { board } = createGame({ rng: () => value });
  expect(new Set(board).size).toBe(6);
  expect(createGame({ board }).board).toEqual(board);
});
