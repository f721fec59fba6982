import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { stopClock } from './site.js';

const PAGE = readFileSync('docs/examples/pictures.html', 'utf8');

const picture = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><circle r="99"/></svg>`;

/**
 * Opens a copy of the picture page, in which `block` has replaced some constants and `pasted` ends
 * the script. Its folder has the script, and every SVG file but `gone.svg`.
 */
export async function openCopy(site, block = {}, { pasted = '', files, ...options } = {}) {
  let html = PAGE.replace(/\/\/ Paste recipes.*/, () => pasted);
  for (const [name, value] of Object.entries(block)) {
    const line = RegExp(`const ${name} = .*`);
    expect(html).toMatch(line);
    html = html.replace(line, () => (value === null ? '' : `const ${name} = ${value};`));
  }
  const page = await site.newPage({ viewport: { width: 320, height: 640 }, ...options });
  await page.route('**/copy/*', async (route) => {
    const name = route.request().url().split('/').at(-1);
    if (name === 'index.html') return route.fulfill({ contentType: 'text/html', body: html });
    if (name === 'gone.svg' || (await files?.(name)) === false) return route.abort();
    if (name === 'memoria.min.js') return route.fulfill({ path: 'dist/memoria.min.js' });
    const body = name === 'tall.svg' ? picture(600, 2400) : picture(900, 600);
    return route.fulfill({ contentType: 'image/svg+xml', body });
  });
  await stopClock(page);
  await page.goto(`${site.root}copy/index.html`, { waitUntil: 'domcontentloaded' });
  return gameIn(page);
}

export function gameIn(page) {
  const cards = page.locator('#board button');
  const game = {
    page,
    cards,
    news: () => page.textContent('#news'),
    score: () => page.textContent('#score'),
    wait: (ms) => page.clock.runFor(ms),
    /** Waits for the images, and then for the end of the preview. */
    async begin() {
      await cards.first().waitFor();
      await game.wait(2000);
    },
    /** The positions of each pair. */
    async pairs() {
      const board = await page.evaluate('controller.getGame().board');
      return [...new Set(board)].map((card) => [board.indexOf(card), board.lastIndexOf(card)]);
    },
    async play(...turns) {
      for (const turn of turns) {
        for (const position of turn) await cards.nth(position).dispatchEvent('click');
        await game.wait(1000);
      }
    },
    boxes: () =>
      cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON())),
  };
  return game;
}
