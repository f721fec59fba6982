import { readFileSync } from 'node:fs';
import { view } from 'memoria-de-baralho';
import { expect, it } from 'vitest';
import { dealWithLimit, hintFor, starsFor } from '../../docs/examples/alone.js';
import { SOLO } from '../support/controllers.js';
import { flip, play, range } from '../support/games.js';
import { codeUnder, squeezed } from '../support/guides.js';

it('the picture page and its guide give the stars that this recipe does', () => {
  const block = squeezed(codeUnder('picture-page', 'Other stars'));
  const [page, recipe] = ['pictures.html', 'alone.ts'].map((name) =>
    readFileSync(`docs/examples/${name}`, 'utf8'),
  );
  expect(squeezed(page)).toContain(block);
  expect(
    squeezed(recipe.replace('(game: Game): number', '(game)').replace('start!', 'start')),
  ).toContain(block);
});

it('allows one player 19 turns for six pairs, counts a pair as one, and gives no star after the last', () => {
  const game = dealWithLimit({ faces: range(6), layout: [...range(6), ...range(6)] });
  const afterPair = play(game, 0, 6);
  expect([game, afterPair].map((state) => view(state).turnsLeft)).toEqual([19, 18]);
  const lost = play(afterPair, ...range(18).flatMap(() => [1, 2]));
  expect([lost.phase, starsFor(lost)]).toEqual(['over', 0]);
});

it.each([
  ['no pair has been seen', play(SOLO, 0, 1), null],
  ['a twin is up', flip(SOLO, 0, 1, 3), [3, 0]],
  ['a miss is showing, with a pair known', flip(SOLO, 0, 1, 2, 3), [0, 3]],
  ['the only known pair is being taken', flip(SOLO, 0, 1, 3, 0), null],
  ['the game is over', play(SOLO, 0, 3, 1, 4, 2, 5), null],
])('hints when %s', (_, game, pair) => {
  expect(hintFor(game)).toEqual(pair);
});
