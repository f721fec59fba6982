import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RANKS, SUITS } from '../../src/cards/index.js';
import { createGame, observe, skipTurn } from '../../src/index.js';
import { createSolver } from '../../src/solver/index.js';
import { deckOf } from '../support/games.js';
import { plainSearch } from '../solver/plain-search.js';

const points = fc.oneof(fc.constantFrom(0, 20, 30, 50), fc.nat(99));

const smallRules = fc
  .record({
    suits: fc.shuffledSubarray([...SUITS], { minLength: 1 }),
    ranks: fc.shuffledSubarray([...RANKS], { minLength: 1, maxLength: 4 }),
    pairs: fc.integer({ min: 1, max: 4 }),
    turnsPerPlayer: fc.integer({ min: 1, max: 3 }),
    points: fc.record({ pair: points, suit: points, rank: points }),
    extraTurnOnMatch: fc.boolean(),
  })
  .map(({ suits, ranks, pairs, ...rest }) => {
    const deck = deckOf(suits, ranks);
    return { ...rest, deck, rows: 2, columns: Math.min(pairs, deck.length) };
  });

const pairsOnlyRules = fc
  .tuple(smallRules, fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }))
  .map(([rules, turnsPerPlayer]) => ({
    ...rules,
    turnsPerPlayer,
    points: { ...rules.points, suit: 0, rank: 0 },
  }));

describe.each(['win', 'margin'])('playing for %s', (objective) => {
  // One solver serves all these rules, so it would show if it mixed any of them up.
  const solver = createSolver({ objective });

  it.each([
    ['near misses score', smallRules],
    ['only pairs score', pairsOnlyRules],
  ])('the solver agrees with a plain search when %s, also after a skip', (_, anyRules) => {
    fc.assert(
      fc.property(anyRules, fc.nat(1), (rules, skips) => {
        const game = skips ? skipTurn(createGame(rules)) : createGame(rules);
        const { value } = solver.analyze(observe(game));
        expect(value).toBeCloseTo(plainSearch(rules, objective, skips), 9);
      }),
    );
  });
});

it('solves 4 × 4 with one turn each as a plain search does', () => {
  const game = createGame({ columns: 4, turnsPerPlayer: 1 });
  expect(createSolver().analyze(observe(game)).value).toBeCloseTo(
    plainSearch(game.rules, 'win'),
    9,
  );
});
