import { cardImage, cardName, DECK } from 'memoria-de-baralho/cards';
import { expect, it } from 'vitest';
import { picturesIn, useSite } from './site.js';

const site = useSite();
const IMAGES = [...DECK, null].map(cardImage);

/** Draws each image on a canvas of this width. A pixel is 0 for clear, 1 for light and 2 for ink. */
async function draw(images, width) {
  const page = await site.newPage();
  const texts = await page.evaluate(
    async ([sources, width]) => {
      const drawn = [];
      for (const src of sources) {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(width, 1.3 * width).getContext('2d');
        context.drawImage(image, 0, 0, width, 1.3 * width);
        const { data } = context.getImageData(0, 0, width, 1.3 * width);
        const shadeOf = (_, at) => (data[4 * at + 3] < 128 ? 0 : data[4 * at + 1] > 110 ? 1 : 2);
        drawn.push(Array.from({ length: data.length / 4 }, shadeOf).join(''));
      }
      return drawn;
    },
    [images, width],
  );
  return texts.map((text) => [...text].map(Number));
}

/** The centre of each patch of ink, as `[x, y]` on a card of 100 × 130. */
function patchesOf(pixels, width) {
  const left = new Set([...pixels.keys()].filter((at) => pixels[at] === 2));
  const patches = [];
  for (const start of left) {
    const patch = new Set([start]);
    for (const at of patch) {
      left.delete(at);
      for (const next of [at - 1, at + 1, at - width, at + width]) {
        if (left.has(next)) patch.add(next);
      }
    }
    const mean = (read) => [...patch].reduce((sum, at) => sum + read(at), 0) / patch.size;
    patches.push(
      [(at) => at % width, (at) => at / width].map((read) => (100 * mean(read)) / width),
    );
  }
  return patches;
}

it('the 41 pictures all differ on a canvas, even at 40 px and without their colours', async () => {
  expect(new Set((await draw(IMAGES, 40)).map(String)).size).toBe(41);
});

it('each is a whole card: its ground is opaque, and only its corners are clear', async () => {
  for (const pixels of await draw(IMAGES, 100)) {
    expect([0, 99, 12_900, 12_999].map((at) => pixels[at])).toEqual([0, 0, 0, 0]);
    expect(pixels.filter((shade) => shade === 0).length).toBeLessThan(130);
  }
});

it('a number card has that many pips, an ace has one, and each card has an index in two corners', async () => {
  const drawn = await draw(DECK.map(cardImage), 200);
  DECK.forEach((card, at) => {
    const patches = patchesOf(drawn[at], 200);
    const count = (isWithin) => patches.filter(([x, y]) => isWithin(x, y)).length;
    // An index is a letter or a digit, and a small pip.
    const corners = [count((x, y) => x < 25 && y < 50), count((x, y) => x > 75 && y > 80)];
    expect([card, corners, patches.length - 4]).toEqual([card, [2, 2], Number(card[1]) || 1]);
  });
});

it('each loads in an <img> at its own size, and in CSS with or without quotes', async () => {
  const page = await site.newPage({ viewport: { width: 1000, height: 650 } });
  async function screenshotOf(markupOf) {
    const style =
      '<style>body { margin: 0 } body > * { float: left; width: 100px; height: 130px }</style>';
    await page.setContent(style + IMAGES.map(markupOf).join(''));
    return (await page.screenshot()).toString('base64');
  }
  const asImages = await screenshotOf((url) => `<img src=${url}>`);
  const sizes = await page.$$eval('img', (all) =>
    all.map((it) => [it.naturalWidth, it.naturalHeight]),
  );
  expect(sizes).toEqual(Array(41).fill([100, 130]));
  for (const quote of ['', "'"]) {
    const inCss = await screenshotOf(
      (url) => `<div style="background: url(${quote}${url}${quote})"></div>`,
    );
    expect(inCss === asImages).toBe(true);
  }
});

it.each([
  ["'self'", 0],
  ["'self' data:", 100],
])(
  'under a Content Security Policy of img-src %s, a card is %d px wide',
  async (sources, width) => {
    const page = await site.newPage();
    await page.setContent(`<meta http-equiv="Content-Security-Policy" content="img-src ${sources}">
    <img src="${cardImage('pk')}">`);
    expect(await page.$eval('img', (image) => image.naturalWidth)).toBe(width);
  },
);

it('the Cards guide shows the whole deck', async () => {
  const page = await site.newPage();
  await page.goto(`${site.root}documents/Cards.html`);
  expect(await picturesIn(page)).toEqual([
    ...DECK.map((card) => [cardImage(card), cardName(card)]),
    [cardImage(null), 'the back'],
  ]);
});
