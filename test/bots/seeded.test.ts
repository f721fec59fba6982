import { expect, it } from 'vitest';
import { botMove, memoryBot, perfectBot, randomBot } from '../../src/bots/index.js';
import { createGame } from '../../src/index.js';
import { play } from '../support/games.js';
import { solvers } from '../support/solvers.js';

const BOTS = {
  perfectBot: perfectBot(solvers.win),
  memoryBot: memoryBot(),
  randomBot: randomBot(),
};

// These are the moves of 0.1.0. They must never be changed.
it.each([
  ['perfectBot', 1, '4 10 8 4 7 0 8 0 6 7 2 7 11 10 9 6 5 1 4 1'],
  ['perfectBot', 'porto', '4 10 10 4 10 4 11 5 7 10 1 4 9 1 8 2 4 2 3 10'],
  ['memoryBot', 1, '4 10 8 4 7 0 8 0 6 7 2 7 11 10 9 6 5 1 4 1'],
  ['memoryBot', 'porto', '4 10 8 5 7 4 11 5 6 8 1 4 9 1 3 10 2 4 0 7'],
  ['randomBot', 1, '4 10 9 5 8 0 11 5 9 11 3 5 11 9 11 4 10 4 7 11'],
  ['randomBot', 'porto', '4 10 9 5 8 0 11 5 8 10 2 4 10 8 10 3 8 1 7 9'],
])('%s plays the deal %j the same way in every release', (name, seed, flips) => {
  let game = createGame({ seed });
  while (game.phase !== 'over') game = play(game, botMove(game, BOTS[name], { seed: 7 }));
  expect(game.turns.flatMap((turn) => turn.positions).join(' ')).toBe(flips);
});
