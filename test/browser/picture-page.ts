import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { pairsOf } from '../support/games.js';
import { stopClock } from './site.js';

export const PAGE = readFileSync('docs/examples/pictures.html', 'utf8');

const picture = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><circle r="99"/></svg>`;

/** Replaces a part of the page that must be there. */
function replaced(html, pattern, text) {
  expect(html).toMatch(pattern);
  return html.replace(pattern, () => text);
}

/**
 * Opens a copy of the picture page with another `list`, and with other values for the named lines of
 * its block. `pasted` ends its script, and `edit` makes any other change. Its folder has the script,
 * and an image under every name but `gone.svg` and those for which `files` gives `false`.
 */
export async function openCopy(
  site,
  { list, ...lines } = {},
  { pasted = '', edit = String, files, ...options } = {},
) {
  let html = replaced(PAGE, /\/\/ Paste recipes.*/, pasted);
  if (list !== undefined) html = replaced(html, /(?<=id="list">\n)[^<]*/, `${list}\n`);
  for (const [name, value] of Object.entries(lines)) {
    html = replaced(html, RegExp(`^${name}: .*`, 'm'), value === null ? '' : `${name}: ${value}`);
  }
  html = edit(html);
  const page = await site.newPage({ viewport: { width: 320, height: 640 }, ...options });
  await page.route('**/copy/**', async (route) => {
    const name = decodeURIComponent(route.request().url().split('/copy/')[1]);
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
    problem: () => page.getByRole('alert').textContent(),
    score: () => page.textContent('#score'),
    wait: (ms) => page.clock.runFor(ms),
    /** Waits for the images, and then for the end of the preview. */
    async begin() {
      await cards.first().waitFor();
      await game.wait(2000);
    },
    pairs: () => page.evaluate('controller.getGame().board').then(pairsOf),
    async play(...turns) {
      for (const turn of turns) {
        for (const position of turn) await cards.nth(position).dispatchEvent('click');
        await game.wait(1000);
      }
    },
    /** Each pair as the cards show it, sorted. An image is `file: description`. */
    async halves() {
      await game.begin();
      const shown = await cards.evaluateAll((all) =>
        all.map((card) => {
          const image = card.querySelector('img');
          if (!image) return card.textContent;
          const file = decodeURIComponent(image.src.split('/copy/')[1]);
          return image.naturalWidth > 0 && `${file}: ${image.alt}`;
        }),
      );
      return (await game.pairs()).map((pair) => pair.map((at) => shown[at]).sort()).sort();
    },
    boxes: () =>
      cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON())),
  };
  return game;
}
