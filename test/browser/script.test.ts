import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cardImage, cardName } from 'memoria-de-baralho/cards';
import { expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { clickAndSlip } from '../support/mouse.js';
import { picturesIn, stopClock, useSite } from './site.js';

const site = useSite();

/** Opens the Portuguese guide's page from a folder that holds only it and the script. */
async function openFromDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [, html] = /```html\n([^]*?)```/.exec(readFileSync('docs/portugues.md', 'utf8'));
  writeFileSync(join(folder, 'jogo.html'), html);
  copyFileSync(manifest.unpkg, join(folder, 'memoria.min.js'));
  const page = await site.newPage();
  await stopClock(page);
  await page.goto(pathToFileURL(join(folder, 'jogo.html')).href);
  return page;
}

it('defines the global Memoria, with the exports of every entry', async () => {
  const page = await openFromDisk();
  const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith('.json'));
  const modules = await Promise.all(entries.map((entry) => import(manifest.name + entry.slice(1))));
  expect((await page.evaluate('Object.keys(Memoria)')).sort()).toEqual(
    modules.flatMap(Object.keys).sort(),
  );
  expect(
    await page.evaluate('Memoria.createSolver().analyze(Memoria.observe(jogo.getGame())).value'),
  ).toBeCloseTo(0.363261534, 9);
  expect(manifest.jsdelivr).toBe(manifest.unpkg);
});

it("plays the Portuguese guide's page to its result", async () => {
  const page = await openFromDisk();
  const board = await page.evaluate('jogo.getGame().board');
  const buttons = page.locator('#mesa button');
  expect(await picturesIn(page)).toEqual(
    board.map((_, at) => [cardImage(null), `Carta ${at + 1}, virada para baixo`]),
  );
  for (const card of new Set(board)) {
    for (const at of [board.indexOf(card), board.lastIndexOf(card), 0])
      await clickAndSlip(buttons.nth(at));
    await page.clock.runFor(1000);
  }
  expect(await picturesIn(page)).toEqual(
    board.map((card, at) => [cardImage(card), `Carta ${at + 1}, ${cardName(card, 'pt')}`]),
  );
  expect(await page.textContent('#placar')).toBe(
    '150 a 150. Empate entre o jogador 1 e o jogador 2!',
  );
});

it('reads typed cards in a page that has no charset', async () => {
  const page = await site.newPage();
  const script = readFileSync(manifest.unpkg);
  await page.route('**/bare.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );
  await page.route('**/bare.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<script src="bare.js"></script>' }),
  );
  await page.goto(`${site.root}bare.html`);
  expect(await page.evaluate('document.characterSet')).not.toBe('UTF-8');
  expect(await page.evaluate(`Memoria.parseCards('“rei de paus”')`)).toEqual(['pk']);
});
