import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/index.js';
import { anyRng, RULE_SETS } from '../support/arbitraries.js';

describe.each(RULE_SETS)('under %s', (_, anyRules) => {
  it('every board has exactly two copies of each chosen card', () => {
    fc.assert(
      fc.property(anyRules, anyRng, (rules, rng) => {
        const { board } = createGame({ ...rules, rng });
        expect(board).toHaveLength(rules.rows * rules.columns);
        for (const card of board) {
          expect(rules.deck).toContain(card);
          expect(board.filter((other) => other === card)).toHaveLength(2);
        }
      }),
    );
  });
});

it.each([0, 1 - 2 ** -53])('an Rng that always returns %d deals six pairs', (value) => {
  const { board } = createGame({ rng: () => value });
  expect(new Set(board).size).toBe(6);
  expect(createGame({ board }).board).toEqual(board);
});
