import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { gameIn, openCopy } from './picture-page.js';
import { stopClock, useSite, violationsIn } from './site.js';

const site = useSite();
const GUIDE = 'documents/Concentration_with_your_own_faces.html';
const MIXED = `['🐙', 'otorrinolaringologista', 'tall.svg', ['cão', 'dog'], ['wide.svg', '<b>wide</b>'],
  { image: 'a.svg', alt: 'a cat' }, { image: 'b.svg', alt: 'a cat' }, ['2 + 3', 5], '🍎🍎🍎🍎🍎',
  'The quick brown fox jumps over the lazy dog', '👩‍👩‍👧']`;

it('is played by keyboard, with labels, announcements and a thick focus ring', async () => {
  const game = await openCopy(site, { LIST: "['sun', 'moon']", PAIRS: 2 });
  const { page } = game;
  await game.cards.first().waitFor();
  expect(await game.news()).toBe('Remember the cards!');
  await game.begin();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  const [face] = await page.evaluate('controller.getGame().faces');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe(`Card 1, revealed: ${face}`);
  expect(await game.news()).toBe(`Find the match for ${face}.`);
  expect(await page.$eval(':focus', (card) => getComputedStyle(card).outline)).toMatch(/solid 4px/);
  await page.click('#again');
  expect(await game.news()).toBe('Remember the cards!');
  expect(await violationsIn(page)).toEqual([]);
});

describe('a list of words, emoji, images and unlike halves', () => {
  it('shows every half as it was written, and is played to the end', async () => {
    const game = await openCopy(site, { LIST: MIXED, PAIRS: 11 });
    await game.begin();
    expect(await game.cards.allTextContents()).toEqual(
      expect.arrayContaining(['cão', 'dog', '<b>wide</b>', '5', '🐙']),
    );
    const images = await game.page.$$eval('#board img', (all) =>
      all.filter((image) => image.naturalWidth > 0).map(({ alt }) => alt),
    );
    expect(images.sort()).toEqual([...Array(4).fill('a cat'), 'tall', 'tall', 'wide']);
    await game.play(...(await game.pairs()));
    expect(await game.news()).toBe('You did it in 11 moves! You get 3 stars ★★★');
  });

  it.each([
    [320, 640, 11, 60],
    [320, 640, 7, 70],
    [640, 320, 6, 85],
    [640, 320, 11, 60],
    [1280, 720, 11, 140],
  ])(
    'fits %d × %d with %d pairs, in cards over %d px that never move',
    async (width, height, PAIRS, size) => {
      const PLAYERS = "['Maria Madalena dos Santos', 'Rui']";
      const game = await openCopy(
        site,
        { LIST: MIXED, PAIRS, PLAYERS },
        { viewport: { width, height } },
      );
      await game.cards.first().waitFor();
      const boxes = await game.boxes();
      for (const box of boxes) {
        expect([
          box.left >= 0,
          box.top >= 0,
          box.right <= width,
          box.bottom <= height,
        ]).not.toContain(false);
        expect(box.width).toBeGreaterThan(size);
        expect(box.height).toBeCloseTo(boxes[0].width, 1);
      }
      const overflowing = await game.page.$$eval('.front > *', (faces) =>
        faces
          .filter(
            ({ offsetWidth, offsetHeight, parentElement: front }) =>
              offsetWidth > front.clientWidth + 1 || offsetHeight > front.clientHeight + 1,
          )
          .map((face) => face.outerHTML),
      );
      expect(overflowing).toEqual([]);
      await game.begin();
      for (const pair of await game.pairs()) {
        await game.play(pair);
        expect(await game.boxes()).toEqual(boxes);
      }
    },
  );
});

describe('a card that turns back', () => {
  it('keeps its face, which points at the player until the card is edge-on', async () => {
    const game = await openCopy(site, { LIST: "['sun']", PAIRS: 1 });
    await game.cards.first().waitFor();
    const frames = await game.page.evaluate(`(async () => {
      await Promise.all(document.getAnimations().map(({ finished }) => finished));
      controller.configure({ previewMs: 0 });
      controller.load(controller.getGame());
      const front = document.querySelector('.front');
      const animations = document.getAnimations();
      return [50, 350, 400].map((time) => {
        for (const animation of animations) animation.currentTime = time;
        const { transform, visibility, backfaceVisibility } = getComputedStyle(front);
        return [front.textContent, new DOMMatrix(transform).m11 > 0, visibility, backfaceVisibility];
      });
    })()`);
    expect(frames).toEqual([
      ['sun', true, 'visible', 'hidden'],
      ['sun', false, 'visible', 'hidden'],
      ['sun', false, 'hidden', 'hidden'],
    ]);
  });

  it('does so at once with reduced motion', async () => {
    const game = await openCopy(site, {}, { reducedMotion: 'reduce' });
    await game.begin();
    expect(await game.page.evaluate('document.getAnimations().length')).toBe(0);
    expect(await game.page.locator('.front:visible').count()).toBe(0);
  });
});

it('waits for slow images before the preview and play', async () => {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  const files = (name) => (name.endsWith('.svg') ? delivered : true);
  const game = await openCopy(site, { LIST: "['a.svg', 'b.svg']", PAIRS: 2 }, { files });
  await game.wait(2500);
  expect([await game.news(), await game.cards.count()]).toEqual(['Getting the pictures…', 0]);
  deliver();
  await game.cards.first().waitFor();
  await game.wait(1999);
  expect(await game.news()).toBe('Remember the cards!');
});

describe('the words on the page', () => {
  it('give a lone player their moves, time and stars', async () => {
    const game = await openCopy(site);
    await game.begin();
    const pairs = await game.pairs();
    await game.play(...range(9).map(() => [pairs[0][0], pairs[1][0]]));
    expect(await game.score()).toBe('Moves: 9 · Time: 0:09');
    await game.play(...pairs);
    await game.wait(5000);
    expect(await game.score()).toBe('Moves: 15 · Time: 0:14');
    expect(await game.news()).toBe('You did it in 15 moves! You get 2 stars ★★');
  });

  it('give two players whose turn it is, the scores and the winner', async () => {
    const game = await openCopy(site, { PLAYERS: "['Ana', '<i>Rui']", PAIRS: 3 });
    await game.begin();
    const [first, ...rest] = await game.pairs();
    expect(await game.news()).toBe('Your turn, Ana. Pick a card.');
    await game.play(first, [rest[0][0], rest[1][0]]);
    expect(await game.news()).toBe('Your turn, <i>Rui. Pick a card.');
    await game.play(...rest);
    expect([await game.news(), await game.score()]).toEqual(['<i>Rui wins!', 'Ana: 1 · <i>Rui: 2']);
  });

  it("tell of the computer's turn, and of its win", async () => {
    const game = await openCopy(site, { COMPUTER: "'hard'", PAIRS: 2 });
    await game.begin();
    await game.play((await game.pairs()).map(([position]) => position));
    expect(await game.news()).toMatch(/^The computer's turn/);
    await game.wait(10_000);
    expect([await game.news(), await game.score()]).toEqual([
      'The computer wins!',
      'Player 1: 0 · The computer: 2',
    ]);
  });
});

describe('a mistake', () => {
  const line = readFileSync('docs/examples/pictures.html', 'utf8')
    .split('const LIST')[0]
    .split('\n').length;

  it.each([
    [{ LIST: "['cat' 'dog']" }, `line ${line}`],
    [{ LIST: '[cat, dog]' }, 'cat is not defined'],
    [{ LIST: "'cat, dog'" }, 'LIST must be a list'],
    [{ LIST: null }, 'LIST must be a list'],
    [{ LIST: "['sol', ['cão', 'dog'] ['gato', 'cat']]", PAIRS: 2 }, 'Item 2 of LIST'],
    [{ LIST: "[['a', 'b', 'c']]", PAIRS: 1 }, 'Item 1 of LIST'],
    [{ LIST: "['a', { src: 'b.svg' }]", PAIRS: 1 }, 'Item 2 of LIST'],
    [{ LIST: "['cat', 'dog', 'cat']", PAIRS: 3 }, 'cat is in it twice'],
    [{ LIST: "['a.svg', 'gone.svg']", PAIRS: 1 }, 'The image gone.svg is missing'],
    [{ PAIRS: 9 }, 'PAIRS must be a number from 1 to 8'],
    [{ PAIRS: "'6'" }, 'PAIRS'],
    [{ PLAYERS: 2 }, 'PLAYERS must be a list'],
    [{ COMPUTER: "'expert'" }, 'COMPUTER must be'],
  ])('in the block is named on the page: %j', async (block, sentence) => {
    const { page } = await openCopy(site, block, { mayThrow: true });
    expect(await page.getByRole('alert').textContent()).toContain(sentence);
  });

  it('of a missing script is named on the page', async () => {
    const { page } = await openCopy(site, {}, { mayThrow: true, files: () => false });
    expect(await page.getByRole('alert').textContent()).toContain('memoria.min.js is missing');
  });
});

describe('the recipes for playing alone, pasted in', () => {
  const pasted = ['Stars', 'A turn limit', 'A hint button']
    .map((heading) => codeUnder('alone', heading))
    .join('');

  it('give no star to a player who runs out of turns, and stars to one who wins', async () => {
    const game = await openCopy(site, {}, { pasted });
    await game.begin();
    expect(await game.score()).toBe('Moves: 0 (19 left) · Time: 0:00');
    const [[a], [b]] = await game.pairs();
    await game.play(...range(19).map(() => [a, b]));
    expect(await game.news()).toBe('You ran out of moves. Try again!');
    expect(await game.page.evaluate('starsFor(controller.getGame())')).toBe(0);
    await game.page.click('#again');
    await game.begin();
    await game.play(...(await game.pairs()));
    expect(await game.news()).toContain('3 stars');
  });

  it('hint only at a pair that has been seen', async () => {
    const game = await openCopy(site, {}, { pasted, reducedMotion: 'reduce' });
    const hint = () => game.page.getByRole('button', { name: 'Hint' }).click().then(game.news);
    await game.begin();
    const [[a, twin], [b], [c]] = await game.pairs();
    await game.play([a, b]);
    expect(await hint()).toBe('Try a new card.');
    await game.play([twin, c]);
    expect(await hint()).toBe('Try the cards that blink.');
  });
});

it.each([
  ['index.html', 'picture game'],
  [GUIDE, 'Play it'],
])('is playable on the site, from %s', async (path, name) => {
  const page = await site.newPage();
  await page.goto(site.root + path);
  await page.locator('.col-content').getByRole('link', { name, exact: true }).click();
  await page.getByRole('button', { name: 'Card 1, hidden' }).click();
  expect(await page.textContent('#news')).toMatch(/^Find the match/);
});

it('works from a folder that holds the two downloads, and so does the code that its guide shows', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const page = await site.newPage();
  await page.goto(site.root + GUIDE);
  for (const name of ['pictures.html', 'memoria.min.js']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name, exact: true }).click(),
    ]);
    await download.saveAs(join(folder, download.suggestedFilename()));
  }
  writeFileSync(join(folder, 'shown.html'), await page.locator('pre code.html').innerText());
  await stopClock(page);
  for (const name of ['pictures.html', 'shown.html']) {
    await page.goto(pathToFileURL(join(folder, name)).href);
    const game = gameIn(page);
    await game.begin();
    await game.play(...(await game.pairs()));
    expect(await game.news()).toContain('You did it in 6 moves');
  }
});
