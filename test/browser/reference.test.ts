import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { useSite } from './site.js';

const site = useSite();
const TARBALL = `${manifest.name}-${manifest.version}.tgz`;
const pages = readdirSync('docs/site', { recursive: true }).filter((name) =>
  name.endsWith('.html'),
);

async function open(path, options) {
  const page = await site.newPage(options);
  await page.goto(site.root + path);
  return { page, content: page.locator('.col-content') };
}

const linksIn = (content) =>
  content.locator('a[href]').evaluateAll((links) => links.map((link) => link.href));

it('has no broken link, anchor or image on any page, under a sub-path', async () => {
  const page = await site.newPage();
  const files = readdirSync('docs/site', { recursive: true });
  const targets = new Set(files.map((file) => new URL(file, site.root).href));
  const links = [];
  for (const file of pages) {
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

it('makes no link of a name that looks like a host, such as Socket.IO', () => {
  const texts = pages.map((name) => readFileSync(`docs/site/${name}`, 'utf8')).join();
  expect(texts).toContain('behind Socket.IO');
  expect(texts.match(/href="http:[^"]*/g)).toBeNull();
});

it('leads from the front page to a recipe, with its file included, and on to the game', async () => {
  const page = await site.newPage();
  await page.goto(site.root);
  await page.locator('.col-content').getByRole('link', { name: 'React' }).first().click();
  await page.waitForURL('**/React.html');
  expect(await page.textContent('.col-content')).toContain('useSyncExternalStore(subscribe');
  await page.getByRole('link', { name: 'Play the game' }).click();
  await page.waitForSelector('.card');
  expect(await page.locator('.card').count()).toBe(12);
});

it('has one title on the front page, how to install, and links to the core functions and the game', async () => {
  const { content } = await open('index.html');
  expect(await content.locator('h1').count()).toBe(1);
  expect(await content.locator('h2').allTextContents()).toContain('Install');
  const core = ['createGame', 'reveal', 'endTurn', 'result'];
  expect(await linksIn(content)).toEqual(
    expect.arrayContaining([
      ...core.map((name) => `${site.root}functions/memoria-de-baralho.${name}.html`),
      `${site.root}demo/index.html`,
    ]),
  );
});

it('links a function to its guide, to GameError and to the Errors guide, and a guide back', async () => {
  const { page, content } = await open('functions/memoria-de-baralho.reveal.html');
  expect(await content.textContent()).toContain('already-matched if the card belongs to a pair');
  expect(await linksIn(content)).toEqual(
    expect.arrayContaining([
      `${site.root}classes/memoria-de-baralho.GameError.html`,
      `${site.root}documents/Errors.html`,
    ]),
  );
  await content.getByRole('link', { name: 'Rules and variants' }).click();
  await content.getByRole('link', { name: 'skipTurn' }).click();
  expect(page.url()).toContain('functions/memoria-de-baralho.skipTurn.html');
});

it("links the controller's guide to createController", async () => {
  const { content } = await open('documents/The_controller.html');
  expect(await linksIn(content)).toContain(
    `${site.root}functions/memoria-de-baralho_controller.createController.html`,
  );
});

it('links the Portuguese page to the game', async () => {
  const { page, content } = await open('documents/Em_português.html');
  await content.getByRole('link', { name: 'jogo no navegador' }).click();
  expect(page.url()).toBe(`${site.root}demo/index.html`);
});

it.each([
  ['index.html', [TARBALL]],
  ['documents/Installing.html', [TARBALL, 'memoria.min.js']],
  ['documents/Em_português.html', [TARBALL, 'memoria.min.js']],
])('offers on %s the downloads %j', async (path, names) => {
  const { page, content } = await open(path);
  for (const name of names) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      content.getByRole('link', { name, exact: true }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(name);
    const built = readFileSync(name === TARBALL ? `docs/${name}` : manifest.unpkg);
    expect(readFileSync(await download.path()).equals(built)).toBe(true);
  }
});

it('shows Card as a link, spells it out only on its own page, and never offers a recipe as a download', async () => {
  const { content } = await open('functions/memoria-de-baralho_cards.parseCards.html');
  expect(await linksIn(content)).toContain(`${site.root}types/memoria-de-baralho.Card.html`);
  const texts = pages.map((name) => [name, readFileSync(`docs/site/${name}`, 'utf8')]);
  const spellsOut = ([, text]) => text.includes('&quot;o5&quot;') || /media\/.*\.tsx?"/.test(text);
  expect(texts.filter(spellsOut).map(([name]) => name)).toEqual([
    'types/memoria-de-baralho.Card.html',
  ]);
});

it('says that a field of View comes from Standing, and not from a type that extends View', async () => {
  const { content } = await open('interfaces/memoria-de-baralho.View.html');
  const sources = (await content.textContent()).match(/(?<=Inherited from )\w+/g);
  expect(new Set(sources)).toEqual(new Set(['Standing']));
});

it.each(['Strategy_and_the_solver', 'CHANGELOG'])(
  'does not link the option deal in %s to the function',
  async (name) => {
    const { content } = await open(`documents/${name}.html`);
    expect(await content.locator('code').allTextContents()).toContain('deal');
    expect((await linksIn(content)).filter((link) => link.endsWith('.deal.html'))).toEqual([]);
  },
);

it('gives every error code a meaning on its page', async () => {
  const { content } = await open('types/memoria-de-baralho.GameErrorCode.html');
  const codes = (await content.locator('.tsd-signature').textContent()).match(
    /(?<=")[a-z-]+(?=")/g,
  );
  expect(await content.locator('li > code:first-child').allTextContents()).toEqual(codes);
});

it('marks the Portuguese page as Portuguese', async () => {
  const { page } = await open('documents/Em_português.html');
  expect(await page.getAttribute('html', 'lang')).toBe('pt');
});

it('links ConcentrationOptions to its own guide', async () => {
  const { content } = await open('interfaces/memoria-de-baralho.ConcentrationOptions.html');
  expect(await linksIn(content)).toContain(
    `${site.root}documents/Concentration_with_your_own_faces.html`,
  );
});

it.each([
  ['memoria-de-baralho.DEFAULT_RULES', /players: 2, turnsPerPlayer: 5.*pair: 50/],
  ['memoria-de-baralho_cards.FIGURE_DECK', /'ca', 'ck'.*'ej'/],
])('shows the value of %s', async (name, value) => {
  const { content } = await open(`variables/${name}.html`);
  expect(await content.locator('.tsd-signature').textContent()).toMatch(value);
});

describe('the search', () => {
  async function openSearch(path) {
    const { page } = await open(path);
    await page.click('#tsd-search-trigger');
    const results = page.locator('#tsd-search-results');
    async function search(words) {
      await results.evaluate((list) => list.replaceChildren());
      await page.fill('#tsd-search-input', words);
      await expect.poll(() => linksIn(results), { timeout: 10_000 }).not.toEqual([]);
      return linksIn(results);
    }
    return { page, results, search };
  }

  it('puts GameErrorCode in the first three results for every code', async () => {
    const { search } = await openSearch('modules.html');
    const codes = readFileSync('src/base/error.ts', 'utf8').match(/(?<=\| ')[a-z-]+/g);
    expect(codes).toContain('game-over');
    for (const code of codes)
      expect((await search(code)).slice(0, 3).join(), code).toContain('GameErrorCode');
  });

  it.each([
    ['turn timer', 'The_controller.html#turn-timer', 3],
    ['word lists', 'Concentration_with_your_own_faces.html#word-lists', 3],
    ['spectator', 'A_room_and_its_server.html#spectators', 1],
    ['seed: 1', 'Randomness', 10],
    ['"game-over"', 'GameErrorCode', 3],
    ['skipTurn()^~', 'skipTurn', 3],
    ['draw', 'Result.html', 10],
    ['tie', 'Result.html', 3],
    ['install', 'Installing', 10],
    ['sueca', 'Trick_games', 10],
    ['regras', 'Em_portugu', 10],
  ])('for "%s" leads to %s, within %d results', async (words, target, count) => {
    const { search } = await openSearch('modules.html');
    expect((await search(words)).slice(0, count).join()).toContain(target);
  });

  it('gives results for what was typed before its index had loaded', async () => {
    const page = await site.newPage();
    const held = new Promise((resolve) => page.route('**/assets/search.js', resolve));
    await page.goto(`${site.root}modules.html`, { waitUntil: 'domcontentloaded' });
    await page.click('#tsd-search-trigger');
    await page.fill('#tsd-search-input', 'skipTurn');
    // TypeDoc waits 200 ms for more typing.
    await page.waitForTimeout(500);
    await (await held).continue();
    const found = () => linksIn(page.locator('#tsd-search-results')).then(String);
    await expect.poll(found, { timeout: 10_000 }).toContain('skipTurn');
  });

  it('closes when a result on the same page is chosen, and shows it', async () => {
    const { page, results, search } = await openSearch('documents/The_controller.html');
    await search('turn timer');
    await results.locator('a[href$="#turn-timer"]').click();
    await expect.poll(() => page.isVisible('#tsd-search')).toBe(false);
    // The page scrolls smoothly, so the heading takes a moment to arrive.
    const heading = page.getByRole('heading', { name: 'Turn timer' });
    const place = () => heading.boundingBox().then(({ y }) => [y >= 0, y < 400]);
    await expect.poll(place, { timeout: 10_000 }).toEqual([true, true]);
    await page.getByRole('link', { name: 'Play the game' }).click();
  });
});

it('has no page wider than a 360 px screen, and no table that is cut off or breaks a name', async () => {
  const page = await site.newPage({ viewport: { width: 360, height: 640 } });
  const tooWide = [];
  for (const name of pages) {
    await page.goto(site.root + name);
    const parts = await page.$$eval('html, table', (all) =>
      all
        .filter(
          (part) => part.scrollWidth > part.clientWidth || part.getBoundingClientRect().right > 360,
        )
        .map((part) => part.textContent.trim().slice(0, 40)),
    );
    const broken = await page.$$eval('table code', (names) =>
      names
        .filter((code) => /^\w+$/.test(code.textContent) && code.getClientRects().length > 1)
        .map((code) => code.textContent),
    );
    if (parts.length + broken.length > 0) tooWide.push([name, ...parts, ...broken]);
  }
  expect(tooWide).toEqual([]);
});
