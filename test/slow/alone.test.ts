// Par and the stars, against a brute force and against simulated games.
import fc from 'fast-check';
import { createConcentration, endTurn, observe, reveal } from 'memoria-de-baralho';
import { botMove, memoryBot, simulate } from 'memoria-de-baralho/bots';
import { par } from 'memoria-de-baralho/solver';
import { expect, it } from 'vitest';
import { starsFor } from '../../docs/examples/alone.js';
import { fewestTurns } from './fewest-turns.js';
import { statesOf } from '../support/arbitraries.js';
import { range } from '../support/games.js';

const deal = (pairs, options) =>
  createConcentration({ faces: range(pairs), players: 1, ...options });

it('par is the least mean number of turns that a brute force finds, on boards of up to 4 pairs', () => {
  const rules = fc.integer({ min: 1, max: 4 }).map((columns) => ({ rows: 2, columns }));
  fc.assert(
    fc.property(statesOf(rules), (game) => {
      expect(par(observe(game)).turns).toBeCloseTo(fewestTurns(observe(game)), 9);
    }),
  );
});

it('par is the mean of simulated games, and they are as often within a limit as it says', () => {
  const { turns, within } = par(observe(deal(6)));
  const run = (options) =>
    simulate({
      bots: [memoryBot()],
      games: 2000,
      seed: 1,
      deal: (rng) => deal(6, { rng, ...options }),
    });
  // Three standard errors are 0.05 turns, and 0.03 of the games.
  expect(Math.abs(run().meanTurns - turns)).toBeLessThan(0.05);
  expect(
    Math.abs(run({ turnsPerPlayer: 9, extraTurnOnMatch: false }).cleared / 2000 - within[9]),
  ).toBeLessThan(0.03);
});

function starsOf(recall, pairs, seed) {
  let game = deal(pairs, { seed });
  const bot = memoryBot({ recall });
  while (game.phase !== 'over') {
    game =
      game.phase === 'review'
        ? endTurn(game)
        : reveal(game, botMove(game, bot, { seed: `bot ${seed}` }));
  }
  return starsFor(game);
}

it.each([6, 10, 15])(
  'on %d pairs, a recall of 7 usually gets three stars, and of 3 two',
  (pairs) => {
    const shareOf = (recall, least) =>
      range(100).filter((seed) => starsOf(recall, pairs, seed) >= least).length / 100;
    expect(shareOf(7, 3)).toBeGreaterThan(0.5);
    expect(shareOf(3, 2)).toBeGreaterThan(0.5);
    expect(shareOf(0, 2)).toBeLessThan(0.5);
  },
);
