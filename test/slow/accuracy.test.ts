import { readFileSync } from 'node:fs';
import { createGame } from 'memoria-de-baralho';
import { botMove } from 'memoria-de-baralho/bots';
import { createSolver } from 'memoria-de-baralho/solver';
import { expect, it } from 'vitest';
import { accuracyOf } from '../../docs/examples/accuracy.js';
import { createOpponents, LEVELS } from '../../docs/examples/opponents.js';
import { play, range } from '../support/games.js';

const solver = createSolver();
const bots = createOpponents(solver);
const guide = readFileSync('docs/solver.md', 'utf8');

it.each(LEVELS)('the %s bot has the accuracy that the guide gives', async (level) => {
  const seats = [bots[level], bots.perfect];
  const scores = [];
  for (const seed of range(1000)) {
    let game = createGame({ seed });
    while (game.phase !== 'over')
      game = play(game, botMove(game, seats[game.player], { seed: `bot ${seed}` }));
    scores.push(await accuracyOf(game, 0, solver));
  }
  const scored = scores.filter((score) => score !== null);
  const mean = scored.reduce((sum, score) => sum + score) / scored.length;
  expect(`${Math.round(100 * mean)}%`).toBe(RegExp(`\\| ${level} +\\| +(\\d+%)`).exec(guide)[1]);
});
