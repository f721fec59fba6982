import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useSite } from './site.js';

const site = useSite();

it('has no broken link, anchor or image on any page, under a sub-path', async () => {
  const page = await site.newPage();
  const files = readdirSync('docs/site', { recursive: true });
  const targets = new Set(files.map((file) => new URL(file, site.root).href));
  const links = [];
  for (const file of files.filter((name) => name.endsWith('.html'))) {
    const found = await page.evaluate(
      ([text, base]) => {
        const parsed = new DOMParser().parseFromString(text, 'text/html');
        const addressOf = (part) => part.getAttribute('href') ?? part.getAttribute('src');
        const all = (selector) => [...parsed.querySelectorAll(selector)];
        return {
          anchors: all('[id]').map((part) => new URL(`#${part.id}`, base).href),
          links: all(':is([href], [src]):not(use)').map(
            (part) => new URL(addressOf(part), base).href,
          ),
        };
      },
      [readFileSync(`docs/site/${file}`, 'utf8'), site.root + file],
    );
    for (const anchor of found.anchors) targets.add(anchor);
    links.push(...found.links.map((link) => link.replace(/#$/, '')));
  }
  const own = links.filter((link) => new URL(link).origin === new URL(site.root).origin);
  expect(own.length).toBeGreaterThan(1000);
  expect([...new Set(own)].filter((link) => !targets.has(link))).toEqual([]);
});

it('leads from the front page to a recipe, with its file included, and on to the game', async () => {
  const page = await site.newPage();
  await page.goto(site.root);
  await page.locator('.col-content').getByRole('link', { name: 'React' }).first().click();
  expect(await page.textContent('.col-content')).toContain('useReducer(reducer, null)');
  await page.getByRole('link', { name: 'Play the game' }).click();
  await page.waitForSelector('.card');
  expect(await page.locator('.card').count()).toBe(12);
});
