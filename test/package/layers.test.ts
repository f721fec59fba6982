import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['src/bots/bot.ts', '../solver/solver.js', true],
  ['src/solver/solver.ts', '../bots/bot.js', false],
  ['src/game/moves.ts', '../solver/solver.js', false],
  ['src/game/moves.ts', '../cards/../tricks/table.js', false],
  ['src/game/moves.ts', '../index.js', false],
  ['src/game/moves.ts', '../guards/game.js', true],
  ['src/game/moves.ts', '../views/view.js', false],
  ['src/game/moves.ts', '../saves/restore.js', false],
  ['src/guards/game.ts', '../game/moves.js', false],
  ['src/views/view.ts', '../saves/restore.js', false],
  ['src/game/moves.ts', 'node:fs', false],
  ['src/tricks/table.ts', '../game/moves.js', false],
  ['src/cards/card.ts', '../game/moves.js', false],
  ['src/random/rng.ts', '../cards/card.js', false],
  ['src/index.ts', './tricks/table.js', false],
  ['docs/examples/redux.ts', '../../src/index.js', false],
])('the linter, asked whether %s may import %s, says %s', async (file, source, allowed) => {
  const { rules } = await eslint.calculateConfigForFile(file);
  const [, { patterns }] = rules['no-restricted-imports'];
  expect(!RegExp(patterns[0].regex).test(source)).toBe(allowed);
});
