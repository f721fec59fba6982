import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { clickAndSlip } from '../support/mouse.js';
import { gameIn, openCopy } from './picture-page.js';
import { stopClock, useSite, violationsIn } from './site.js';

const site = useSite();
const GUIDE = 'documents/A_picture_game_for_a_class.html';
const MIXED = `🐙\notorrinolaringologista\ntall.svg\ncão | dog\nwide.svg | <b>wide</b>\na.svg :: a cat
b.svg :: a cat\n2 + 3 | 5\n🍎🍎🍎🍎🍎\nThe quick brown fox jumps over the lazy dog\n👩‍👩‍👧`;
const numbers = (count) => range(count).join('\n');

it('is played by keyboard, with labels, announcements and a thick focus ring', async () => {
  const game = await openCopy(site, { list: 'sun\nmoon', Pairs: 2 });
  const { page } = game;
  await game.cards.first().waitFor();
  expect(await game.news()).toBe('Remember the cards!');
  await game.begin();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  const [face] = await page.evaluate('controller.getGame().faces');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe(`Card 1: ${face}`);
  expect(await page.locator('[role=status] p').allTextContents()).toEqual([
    `Card 1: ${face}`,
    'Find its match.',
  ]);
  expect(await page.$eval(':focus', (card) => getComputedStyle(card).outline)).toMatch(/solid 4px/);
  await page.click('#again');
  expect(await game.news()).toBe('Remember the cards!');
  expect(await violationsIn(page)).toEqual([]);
});

describe('a list of words, emoji, images and unlike halves', () => {
  it('shows every half as it was written, and is played to the end', async () => {
    const game = await openCopy(site, { list: MIXED, Pairs: 11 });
    await game.begin();
    expect(await game.cards.allTextContents()).toEqual(
      expect.arrayContaining(['cão', 'dog', '<b>wide</b>', '5', '🐙']),
    );
    const images = await game.page.$$eval('#board img', (all) =>
      all.filter((image) => image.naturalWidth > 0).map(({ alt }) => alt),
    );
    expect(images.sort()).toEqual([
      ...Array(4).fill('a cat'),
      'picture 1',
      'picture 1',
      'picture 2',
    ]);
    await game.play(...(await game.pairs()));
    expect(await game.news()).toBe('You did it! Stars: 3 of 3 ★★★');
  });

  it.each([
    [320, 640, 11, 60],
    [320, 640, 7, 70],
    [640, 320, 6, 85],
    [640, 320, 11, 60],
    [1280, 720, 11, 140],
  ])(
    'fits %d × %d with %d pairs, in cards over %d px that never move',
    async (width, height, Pairs, size) => {
      const Players = 'Maria Madalena dos Santos, Rui';
      const game = await openCopy(
        site,
        { list: MIXED, Pairs, Players },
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
            ({ scrollWidth, offsetHeight, parentElement: front }) =>
              scrollWidth > front.clientWidth + 1 || offsetHeight > front.clientHeight + 1,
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
    const game = await openCopy(site, { list: 'sun', Pairs: 1 });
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
  const game = await openCopy(site, { list: 'a.svg\nb.svg', Pairs: 2 }, { files });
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
    expect(await game.news()).toBe('You did it! Stars: 2 of 3 ★★');
  });

  it.each(['dois', 'Ana and Rui', 'Ana & Rui', '<b>Ana</b> {moves}', '1', '2º ano', 'نور وسارة'])(
    'show that “Players: %s” was read as one name',
    async (Players) => {
      const game = await openCopy(site, { Players });
      await game.begin();
      expect(await game.score()).toBe(`${Players} · Moves: 0 · Time: 0:00`);
    },
  );

  it('give two players whose turn it is, the scores and the winner', async () => {
    const game = await openCopy(site, { Players: 'Ana, <i>Rui', Pairs: 3 });
    await game.begin();
    const [first, ...rest] = await game.pairs();
    expect(await game.news()).toBe('Your turn, Ana. Pick a card.');
    await game.play(first, [rest[0][0], rest[1][0]]);
    expect(await game.news()).toBe('Your turn, <i>Rui. Pick a card.');
    await game.play(...rest);
    expect([await game.news(), await game.score()]).toEqual(['<i>Rui wins!', 'Ana: 1 · <i>Rui: 2']);
  });

  it("tell of the computer's turn, and of its win", async () => {
    const game = await openCopy(site, { Computer: 'Hard', Pairs: 2 });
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

describe('the board', () => {
  const WIDE = { width: 1280, height: 720 };
  /** The row and the column in which each card is drawn. */
  async function placesIn(game) {
    const boxes = await game.boxes();
    const rankOf = (side, box) => [...new Set(boxes.map((each) => each[side]))].indexOf(box[side]);
    return boxes.map((box) => [rankOf('top', box), rankOf('left', box)]);
  }

  it.each([
    [6, WIDE, [1, 5]],
    [6, { width: 1024, height: 768 }, [2, 3]],
    [8, { width: 1280, height: 600 }, [1, 7]],
    [10, WIDE, [2, 5]],
    [13, WIDE, [2, 7]],
  ])(
    'has full rows where that costs little size: %d pairs on %j',
    async (Pairs, viewport, last) => {
      const game = await openCopy(site, { list: numbers(13), Pairs }, { viewport });
      await game.begin();
      expect((await placesIn(game)).at(-1)).toEqual(last);
    },
  );

  it('keeps each card in its row and column when the phone is turned, until New game', async () => {
    const game = await openCopy(site, { Pairs: 6 });
    await game.begin();
    const upright = await placesIn(game);
    await game.page.setViewportSize({ width: 640, height: 320 });
    await expect.poll(async () => (await game.boxes()).at(-1).bottom).toBeLessThan(320);
    expect(await placesIn(game)).toEqual(upright);
    await game.page.click('#again');
    expect([upright.at(-1), (await placesIn(game)).at(-1)]).toEqual([
      [3, 2],
      [2, 3],
    ]);
  });

  it('lets the arrow keys move over the cards once Tab has reached them, and stops them at its ends', async () => {
    const game = await openCopy(site);
    await game.begin();
    // The first Tab reaches New game.
    for (const key of ['Tab', 'Tab']) await game.page.keyboard.press(key);
    const visited = [];
    for (const key of ['Up', 'Left', 'Right', 'Down', 'Down', 'Left', 'Up']) {
      await game.page.keyboard.press(`Arrow${key}`);
      visited.push(Number(/\d+/.exec(await game.page.getAttribute(':focus', 'aria-label'))));
    }
    expect(visited).toEqual([1, 1, 2, 5, 8, 7, 4]);
  });

  it('gives a tick to the matched cards alone', async () => {
    const game = await openCopy(site);
    await game.begin();
    const [pair, [other]] = await game.pairs();
    await game.play(pair, [other]);
    const marks = await game.cards.evaluateAll((all) =>
      all.map((card) => getComputedStyle(card, '::after').content),
    );
    expect(marks).toEqual(range(12).map((at) => (pair.includes(at) ? '"✓"' : 'none')));
  });

  it('keeps a long word whole while it is legible, and then leaves its hyphens to the browser', async () => {
    const words = ['borboleta', 'grandmother', 'otorrinolaringologista'];
    const drawnWith = async (Pairs) => {
      const list = [numbers(Pairs - 3), ...words].join('\n');
      const game = await openCopy(site, { list, Pairs }, { reducedMotion: 'reduce' });
      await game.cards.first().waitFor();
      const drawn = await game.page.$$eval('.front > *', (all) =>
        all.map((text) => {
          const { fontSize, hyphens } = getComputedStyle(text);
          const fits = text.scrollWidth <= text.parentElement.clientWidth;
          return [text.textContent, { fits, hyphens, isLegible: parseFloat(fontSize) >= 10 }];
        }),
      );
      return words.map((word) => Object.fromEntries(drawn)[word]);
    };
    const [whole, , long] = await drawnWith(12);
    expect(whole).toEqual({ fits: true, hyphens: 'manual', isLegible: true });
    expect(long).toMatchObject({ fits: true, hyphens: 'auto' });
    expect(await drawnWith(20)).toMatchObject(Array(3).fill({ fits: true }));
  });

  it('breaks a long word that the browser does not hyphenate, and keeps it legible', async () => {
    const list = `${numbers(6)}\nGeschwindigkeitsbegrenzung\nOtorrinolaringologista`;
    const game = await openCopy(
      site,
      { list, Pairs: 8 },
      { viewport: { width: 390, height: 664 } },
    );
    await game.cards.first().waitFor();
    const drawn = await game.page.$$eval('.front > *', (all) =>
      all.map((text) => {
        const { clientWidth, clientHeight } = text.parentElement;
        const fits = text.scrollWidth <= clientWidth && text.offsetHeight <= clientHeight;
        return fits && parseFloat(getComputedStyle(text).fontSize) >= 10;
      }),
    );
    expect(drawn).toEqual(Array(16).fill(true));
  });

  it.each([
    [360, 640, 'Ana, Rui'],
    [640, 360, 'Ana, Rui'],
    [360, 640, 'Maria Madalena dos Santos and Rui'],
    [640, 360, 'Maria Madalena dos Santos and Rui'],
  ])('shows the score below a long title, on %d × %d, for %s', async (width, height, Players) => {
    const Title = 'The animals of the farm, of the forest and of the sea, for class 3B '.repeat(2);
    const pasted = codeUnder('picture-page', 'A hint button');
    const game = await openCopy(site, { Title, Players }, { pasted, viewport: { width, height } });
    await game.begin();
    const [header, score] = await Promise.all(
      ['header', '#score'].map((part) => game.page.locator(part).boundingBox()),
    );
    expect(score.y + score.height).toBeLessThanOrEqual(header.y + header.height);
  });

  it.each([
    ['نور, سارة', '{name}: {pairs}', 'rtl'],
    ['דנה, יעל', '{name}: {pairs}', 'rtl'],
    ['Ana, Rui', '{name}: {pairs}', 'ltr'],
    ['نور, سارة', '{name} has {pairs}', 'ltr'],
  ])('runs the score of %s, as %s, in the direction %s', async (Players, Score, direction) => {
    const game = await openCopy(site, { Players, Score });
    await game.cards.first().waitFor();
    const [first, second] = await game.page.$$eval('#score > span', (all) =>
      all.map((part) => part.getBoundingClientRect().x),
    );
    expect(first > second ? 'rtl' : 'ltr').toBe(direction);
  });

  it.each([
    ['نور', 'Moves: {moves}', 'ltr'],
    ['Ana', 'الحركات: {moves}', 'rtl'],
  ])(
    "does not let a lone player's name, %s, turn the score round",
    async (Players, Moves, direction) => {
      const game = await openCopy(site, { Players, Moves });
      await game.begin();
      expect(await game.page.$eval('#score', (score) => getComputedStyle(score).direction)).toBe(
        direction,
      );
    },
  );

  it('turns a card though the mouse slips, and lets no image be dragged', async () => {
    const game = await openCopy(site, { list: 'a.svg\nb.svg', Pairs: 2 });
    await game.begin();
    await clickAndSlip(game.cards.first());
    expect(await game.news()).toBe('Find its match.');
    expect(await game.page.$$eval('img', (all) => all.map(({ draggable }) => draggable))).toEqual(
      Array(4).fill(false),
    );
  });

  it('lays each text in its own direction', async () => {
    const block = {
      list: 'שלום! | hello!',
      Pairs: 1,
      Players: 'نور!, Rui',
      'Your turn': '{name}, go!',
    };
    const game = await openCopy(site, { ...block, Preview: 'تذكر البطاقات!' });
    const directionsOf = (selector) =>
      game.page.$$eval(selector, (all) =>
        Object.fromEntries(all.map((it) => [it.textContent, getComputedStyle(it).direction])),
      );
    await game.cards.first().waitFor();
    expect(await directionsOf('.front > *, #news')).toEqual({
      'שלום!': 'rtl',
      'hello!': 'ltr',
      'تذكر البطاقات!': 'rtl',
    });
    await game.begin();
    expect(await directionsOf('#news, #news bdi')).toEqual({
      'نور!, go! Pick a card.': 'ltr',
      'نور!': 'rtl',
    });
  });
});

it.each(['flags/peru.svg', 'flags/peru.svg :: the flag of Peru'])(
  'gives no answer away in the status line, for %s',
  async (image) => {
    const game = await openCopy(site, { list: `${image} | Peru`, Pairs: 1 });
    await game.begin();
    await game.page.locator('#board button:has(img)').click();
    expect(await game.news()).toBe('Find its match.');
    expect(await game.page.locator('#spoken').boundingBox()).toMatchObject({ width: 1, height: 1 });
    expect(await game.page.textContent('#spoken')).toMatch(
      /^Card \d: (picture 1|the flag of Peru)$/,
    );
  },
);

describe('the code of its guide, pasted in', () => {
  const pasted = ['Other stars', 'A turn limit', 'A hint button']
    .map((heading) => codeUnder('picture-page', heading))
    .join('');

  it('give no star to a player who runs out of turns, and stars to one who wins', async () => {
    const game = await openCopy(site, {}, { pasted });
    await game.begin();
    expect(await game.score()).toBe('Moves: 0 · Left: 19 · Time: 0:00');
    const [[a], [b]] = await game.pairs();
    await game.play(...range(19).map(() => [a, b]));
    expect(await game.news()).toBe('You ran out of moves. Try again!');
    expect(await game.page.evaluate('starsFor(controller.getGame())')).toBe(0);
    await game.page.click('#again');
    await game.begin();
    await game.play(...(await game.pairs()));
    expect(await game.news()).toContain('Stars: 3');
  });

  it('show the turn limit to two players, whose pairs still give another go', async () => {
    const game = await openCopy(site, { Players: 'Ana, Rui' }, { pasted });
    await game.begin();
    const [pair, [a], [b]] = await game.pairs();
    await game.play(pair, [a, b]);
    expect([await game.score(), await game.news()]).toEqual([
      'Ana: 1 · Rui: 0 · Left: 37',
      'Your turn, Rui. Pick a card.',
    ]);
  });

  it.each([
    [1, 'Ana wins!'],
    [0, 'It is a draw: Ana, Rui.'],
  ])('tell two players that the moves ran out, after %d pairs', async (found, outcome) => {
    const game = await openCopy(site, { Players: 'Ana, Rui' }, { pasted });
    await game.begin();
    const [[a], [b], ...pairs] = await game.pairs();
    await game.play(...pairs.slice(0, found), ...range(38).map(() => [a, b]));
    expect(await game.news()).toBe(`${outcome} No moves are left.`);
  });

  it('do so in the words of a block from 0.5.0, which has no sentence for that', async () => {
    const block = readFileSync('test/browser/picture-block-0.5.0.txt', 'utf8');
    const edit = (html) =>
      html
        .replace(/.*CHANGE THIS BLOCK[^]*END OF THE BLOCK.*\n/, () => block)
        .replace('Players: Player 1', 'Players: Ana, Rui');
    const game = await openCopy(site, {}, { pasted, edit });
    await game.begin();
    const [pair, [a], [b]] = await game.pairs();
    await game.play(pair, ...range(38).map(() => [a, b]));
    expect(await game.news()).toBe('Ana wins! Left: 0');
  });

  it('hint only at a pair that has been seen', async () => {
    const game = await openCopy(site, {}, { pasted, reducedMotion: 'reduce' });
    const hint = () => game.page.getByRole('button', { name: 'Hint' }).click().then(game.news);
    await game.begin();
    const [[a, twin], [b], [c]] = await game.pairs();
    await game.play([a, b]);
    expect(await hint()).toBe('Try a new card.');
    for (const at of [twin, c]) await game.cards.nth(at).dispatchEvent('click');
    expect(await hint()).toBe('No pair.');
    await game.wait(1000);
    expect(await hint()).toBe('Try the cards that blink.');
    await game.play(...(await game.pairs()));
    expect(await hint()).toBe('You did it! Stars: 3 of 3 ★★★');
  });
});

it.each([
  ['index.html', 'picture game'],
  [GUIDE, 'Play it'],
])('is playable on the site, from %s', async (path, name) => {
  const page = await site.newPage();
  await page.goto(site.root + path);
  await page.locator('.col-content').getByRole('link', { name, exact: true }).click();
  await page.getByRole('button', { name: 'Card 1, face down' }).click();
  expect(await page.textContent('#news')).toBe('Find its match.');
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
    expect(await game.news()).toContain('You did it!');
    expect(await game.score()).toContain('Moves: 6 ');
  }
});
