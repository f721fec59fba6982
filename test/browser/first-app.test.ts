import { readFileSync } from 'node:fs';
import { cardImage, cardName } from 'memoria-de-baralho/cards';
import { expect, it } from 'vitest';
import { pairsOf, range } from '../support/games.js';
import { squeezed } from '../support/guides.js';
import { clickAndSlip } from '../support/mouse.js';
import { picturesIn, stopClock, useSite, violationsIn } from './site.js';

const site = useSite();
const BACKS = range(12).map((at) => [cardImage(null), `Card ${at + 1}, face down`]);

/** Goes from the front page to the first guide that it links, and on to the page. */
async function openApp() {
  const page = await site.newPage({ viewport: { width: 320, height: 640 } });
  await page.goto(site.root);
  await page.locator('.col-content a[href^="documents/"]').first().click();
  await stopClock(page);
  await page.getByRole('link', { name: 'play the finished page' }).click();
  await page.waitForSelector('#board button');
  const board = await page.evaluate('game.board');
  return {
    page,
    board,
    pairs: pairsOf(board),
    async click(...positions) {
      for (const at of positions) await page.locator('#board button').nth(at).click();
    },
    texts: () => page.locator('#scores, #status').allTextContents(),
  };
}

it('is played to a draw, through stray clicks on the same card, a third and a found pair', async () => {
  const { page, board, pairs, click, texts } = await openApp();
  expect(await texts()).toEqual(['Player 1: 0 · Player 2: 0', 'Player 1 to play. Turns left: 10.']);
  expect(await picturesIn(page)).toEqual(BACKS);
  for (const [turn, [first, second]] of pairs.entries()) {
    await click(first, first, 0, second, 11);
    expect((await texts())[1]).toBe(`Player ${(turn % 2) + 1} scores 50.`);
    await page.clock.runFor(1000);
  }
  await click(0);
  expect(await texts()).toEqual([
    'Player 1: 150 · Player 2: 150',
    'It is a draw between Player 1 and Player 2.',
  ]);
  expect(await picturesIn(page)).toEqual(
    board.map((card, at) => [cardImage(card), `Card ${at + 1}, ${cardName(card)}`]),
  );
  expect(await violationsIn(page)).toEqual([]);
});

it('turns a miss back, counts the turns down and names the winner after the tenth', async () => {
  const { page, pairs, click, texts } = await openApp();
  for (let left = 10; left > 0; left--) {
    expect((await texts())[1]).toBe(`Player ${(left % 2) + 1} to play. Turns left: ${left}.`);
    await click(...(left === 1 ? pairs[0] : [pairs[0][0], pairs[1][0]]));
    await page.clock.runFor(1000);
  }
  expect((await texts())[1]).toBe('Player 2 wins!');
  expect((await picturesIn(page)).filter(([, name]) => name.endsWith('face down'))).toHaveLength(
    10,
  );
});

it('lets the old timer do nothing after New game while two cards are up', async () => {
  const { page, click, texts } = await openApp();
  await click(0, 1);
  await page.clock.runFor(900);
  await page.click('#new-game');
  expect(await picturesIn(page)).toEqual(BACKS);
  await click(0, 1);
  await page.clock.runFor(999);
  expect(await texts()).toEqual(['Player 1: 0 · Player 2: 0', expect.stringContaining('1 scores')]);
});

it('turns a card though the mouse slips', async () => {
  const { page } = await openApp();
  await clickAndSlip(page.getByRole('button', { name: 'Card 5, face down' }));
  expect(await page.evaluate('game.revealed')).toEqual([4]);
});

it('names the two who share the top score in a game for three', async () => {
  const { page, pairs, click, texts } = await openApp();
  await page.evaluate('game = createGame({ players: 3, turnsPerPlayer: 1, board: game.board })');
  for (const turn of [pairs[0], pairs[1], [pairs[2][0], pairs[3][0]]]) {
    await click(...turn);
    await page.clock.runFor(1000);
  }
  expect((await texts())[1]).toBe('It is a draw between Player 1 and Player 2.');
});

it('has every block of code that its guide shows', () => {
  const blocks = readFileSync('docs/first-app.md', 'utf8').match(/(?<=```js\n)[^]*?(?=```)/g);
  expect(blocks).toHaveLength(5);
  const page = squeezed(readFileSync('docs/examples/first-app.html', 'utf8'));
  for (const block of blocks) expect(page).toContain(squeezed(block));
});
