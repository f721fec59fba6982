import { expect, it } from 'vitest';
import { createConcentration, restoreGame } from '../../src/index.js';
import { fresh, play, range } from '../support/games.js';

it('restoreGame opens a game of 60,000 skips', () => {
  const game = createConcentration({ faces: range(3), seed: 1 });
  const skips = range(60_000).map((at) => ({ player: at % 2, after: 0, revealed: [at % 6] }));
  expect(restoreGame({ ...game, skips }).skips).toEqual(skips);
});

it('restoreGame opens a game of 60,000 turns', () => {
  const [ofOneSuit] = play(fresh(), 0, 2).turns;
  const turns = range(60_000).map((at) => ({ ...ofOneSuit, player: at % 2 }));
  const save = { ...fresh({ turnsPerPlayer: null }), turns, scores: [900_000, 900_000] };
  expect(JSON.stringify(restoreGame(save))).toBe(JSON.stringify(save));
});
