// The recipes that store a game, each in two tabs of one profile.
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { codeUnder } from '../support/guides.js';
import { stopClock, useSite } from './site.js';

const site = useSite();

/** Returns a function that opens a page with this script in a new tab. Timers run only on request. */
async function tabsOf(contents) {
  const stdin = { contents, loader: 'tsx', resolveDir: resolve('docs/examples') };
  const [{ text }] = buildSync({ stdin, bundle: true, jsx: 'automatic', write: false }).outputFiles;
  const first = await site.newPage();
  await stopClock(first);
  const context = first.context();
  await context.route('**/app.js', (route) => route.fulfill({ body: text }));
  await context.route('**/app.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<main></main><script src="app.js"></script>',
    }),
  );
  return async () => {
    const tab = await context.newPage();
    await tab.goto(`${site.root}app.html`);
    return tab;
  };
}

const storedIn = (tab, key) => tab.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);

it('keepSaved keeps three turns of one tab when an idle one is hidden, reloaded or closed', async () => {
  const open = await tabsOf(`${codeUnder('controller', 'Saving the stopwatch')}
    keepSaved((window.controller = reopen()));`);
  const [played, ...idle] = [await open(), await open(), await open(), await open()];
  for (let turn = 0; turn < 3; turn++) {
    await played.evaluate('controller.getSnapshot().flippable.slice(0, 2).map(controller.flip)');
    await played.clock.runFor(1000);
  }
  const game = await played.evaluate('controller.getGame()');
  expect(game.turns).toHaveLength(3);

  // A headless browser hides no tab by itself, but it does send this event as a page is left.
  await idle[0].evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await idle[1].reload();
  await idle[2].close();
  for (const tab of [idle[1], await open()])
    expect(await tab.evaluate('controller.getGame()')).toEqual(game);

  await idle[0].evaluate('controller.flip(7)');
  await expect.poll(() => storedIn(played, 'game')).toMatchObject({ game: { revealed: [7] } });
});

it("the React recipe keeps one tab's game while another's timer and bot play on", async () => {
  const open = await tabsOf(`import { createRoot } from 'react-dom/client';
    import { createGame } from 'memoria-de-baralho';
    import { MemoryGame } from './react';
    const deal = () => createGame({ seed: 1 });
    createRoot(document.querySelector('main')).render(<MemoryGame deal={deal} storageKey="game" />);`);
  const press = (tab, name) => tab.getByRole('button', { name }).click();
  const played = await open();
  for (const card of ['Card 1,', 'Card 2,']) await press(played, card);
  const idle = await open();
  await idle.getByRole('button', { name: 'Card 2, queen of spades' }).waitFor();
  for (const name of ['New game', 'Card 5,']) await press(played, name);
  await idle.clock.runFor(5000);
  await idle.getByText('Player 2 found').waitFor();
  await idle.close();
  expect(await storedIn(await open(), 'game')).toMatchObject({ turns: [], revealed: [4] });
});
