import { createSolver } from 'memoria-de-baralho/solver';
import { expect, it } from 'vitest';
import { TEXT } from '../../docs/demo/text.js';
import { openDemo, PAIRS } from './demo.js';
import { useSite } from './site.js';

const site = useSite();

/** In turn 2 the second player finds the twin of a known king of spades, and shows another card. */
async function reviewed(options) {
  const demo = await openDemo(site, options);
  await demo.turns([0, 1], [8, 6], [2, 3], ...PAIRS);
  await demo.page.waitForSelector('#plot svg');
  return demo;
}

it('shows the card and the better choice, on the board as it was known', async () => {
  const { page } = await reviewed();
  const mistake = page.locator('#mistakes li', {
    hasText: 'Turn 2, second card, after the king of spades',
  });
  expect(await mistake.textContent()).toMatch(
    /Player 2 gave up [\d.]+%.*Showed: an unseen card \(row 3, column 1\), which turned out to be the jack of diamonds.*unseen card \(0 in 9 to be its twin\).*Better: king of spades \(row 1, column 1\)/,
  );
  const placesWith = (selector) =>
    mistake
      .locator('.place')
      .evaluateAll(
        (places, wanted) => [...places.keys()].filter((at) => places[at].matches(wanted)),
        selector,
      );
  expect(await placesWith(':has(.face)')).toEqual([0, 1, 6, 8]);
  expect(await Promise.all(['.chosen', '.better', '.up'].map(placesWith))).toEqual([[6], [0], [8]]);
});

it("has a legend and labelled axes, and marks each player's mistakes in a shape and by size", async () => {
  const demo = await reviewed();
  expect(await demo.texts('#plot .axis')).toEqual(['Turn', 'Winning chance']);
  expect((await demo.texts('#legend li')).slice(0, 3)).toEqual([
    'Winning chance of Player 1',
    'Mistake by Player 1',
    'Mistake by Player 2',
  ]);
  const titles = await demo.texts('#mistakes h3');
  const marks = await demo.page.$$eval('#plot .mistake > :first-child', (shapes) =>
    shapes.map((shape) => ({ tag: shape.tagName, width: shape.getBBox().width })),
  );
  expect(marks.map(({ tag }) => tag)).toEqual(
    titles.map((title) => (title.includes('Player 1') ? 'circle' : 'rect')),
  );
  const circles = marks
    .map((mark, at) => ({ ...mark, loss: parseFloat(/([\d.]+)%/.exec(titles[at])[1]) }))
    .filter(({ tag }) => tag === 'circle')
    .sort((a, b) => a.loss - b.loss);
  expect(circles.at(-1).width).toBeGreaterThan(circles[0].width);
});

it('names a flip by its turn in Portuguese', async () => {
  const { page } = await reviewed({ locale: 'pt-PT' });
  expect(await page.textContent('#mistakes')).toContain(
    'Jogada 2, segunda carta, depois do rei de espadas.',
  );
  expect(TEXT.pt.flip(1, 'oq')).toContain('depois da dama de ouros');
  expect(TEXT.pt.flip(1, 'oa')).toContain('depois do ás de ouros');
});

it('is reached on a phone by a button beside the result', async () => {
  const { page } = await reviewed({ viewport: { width: 360, height: 640 } });
  await page.evaluate(() => scrollTo(0, 0));
  const button = await page.locator('#to-review').boundingBox();
  expect(button.y + button.height).toBeLessThan(640);
  await page.click('#to-review');
  const plot = await page.locator('#plot').boundingBox();
  expect([plot.y > 0, plot.y + plot.height < 640]).toEqual([true, true]);
});

it('shows the line after a choice and after the best one, with the score at the end', async () => {
  const demo = await openDemo(site, { seed: 's233' });
  await demo.turns(
    [7, 6],
    [5, 6],
    [2, 5],
    [0, 11],
    [11, 7],
    [9, 0],
    [4, 10],
    [1, 8],
    [2, 1],
    [6, 8],
  );
  await demo.page.waitForSelector('#plot svg');
  expect(await demo.texts('#mistakes li:last-child .variation p')).toEqual([
    'Player 2: J♠ and Q♠, 30 points.',
    'Player 1 wins: 170–150.',
    'Player 2: J♠ and J♠, 50 points.',
    'A draw: 170–170.',
  ]);
  for (const text of await demo.texts('#mistakes li')) {
    const [loss, chosen, best] = text.match(/[\d.]+(?=%)/g).map(Number);
    expect(loss).toBeCloseTo(best - chosen, 9);
  }
});

it('says once that it does not judge luck, and has a key', async () => {
  const demo = await reviewed();
  expect((await demo.page.textContent('#review')).match(/luck/g)).toHaveLength(1);
  expect(await demo.texts('#card-key li')).toEqual([
    expect.stringContaining('Gold'),
    expect.stringContaining('Faded'),
  ]);
});

it('leaves out a mistake whose two chances print the same', async () => {
  const demo = await openDemo(site, { seed: 66 });
  await demo.turns(
    [7, 5],
    [9, 8],
    [7, 1],
    [3, 1],
    [7, 8],
    [6, 10],
    [2, 11],
    [4, 7],
    [0, 9],
    [5, 9],
  );
  await demo.page.waitForSelector('#plot svg');
  const losses = createSolver()
    .review((await demo.saved()).game)
    .filter(({ loss }) => loss > 0);
  const shown = losses.filter(({ best, value }) => best.toFixed(3) !== value.toFixed(3));
  expect(shown.length).toBeLessThan(losses.length);
  expect(await demo.texts('#mistakes li')).toHaveLength(shown.length);
});
