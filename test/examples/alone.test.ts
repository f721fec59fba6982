import { readFileSync } from 'node:fs';
import { createConcentration, endTurn, observe, replay, reveal, view } from 'memoria-de-baralho';
import { botMove, memoryBot } from 'memoria-de-baralho/bots';
import { par } from 'memoria-de-baralho/solver';
import { expect, it } from 'vitest';
import { range } from '../support/games.js';
import { codeUnder, squeezed } from '../support/guides.js';

const code = codeUnder('alone', 'Stars').replace('// For the picture page.\n', '');
const starsFor = new Function('{ observe, par, replay, view }', `return ${code}`)({
  observe,
  par,
  replay,
  view,
});

function starsOf(recall, pairs, seed) {
  let game = createConcentration({ faces: range(pairs), players: 1, seed });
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

it('the picture page gives the stars that the guide does', () => {
  expect(squeezed(readFileSync('docs/examples/pictures.html', 'utf8'))).toContain(squeezed(code));
});
