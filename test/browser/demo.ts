import { readFileSync } from 'node:fs';
import { createGame } from 'memoria-de-baralho';
import { pairsOf } from '../support/games.js';
import { stopClock } from './site.js';

export const GAME_KEY = 'memoria-de-baralho.demo.game.';

/** Seed 1 deals:  K♠ Q♠ A♦ / K♣ Q♠ K♣ / J♦ A♦ K♠ / J♦ J♥ J♥ */
export const { board: BOARD } = createGame({ seed: 1 });
export const PAIRS = pairsOf(BOARD);

/** Opens the game, by default on seed 1. Its timers run only when a test lets time pass. */
export async function openDemo(site, { opponent = 'person', seed = 1, ...options } = {}) {
  const page = await site.newPage(options);
  await stopClock(page);
  await page.goto(`${site.root}demo/index.html?seed=${seed}`);
  await page.selectOption('[name=opponent]', opponent);
  return demoIn(page);
}

/** What the page of an earlier release stored. These files must never be written again. */
export const storedIn = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));

/** Opens the game in a profile that has this storage. `script` runs before the page's own. */
export async function openWithStorage(site, stored, script) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(site.root).origin, localStorage }];
  const page = await site.newPage({ storageState: { cookies: [], origins }, timezoneId: 'UTC' });
  await stopClock(page);
  if (script) await page.addInitScript(script);
  await page.goto(`${site.root}demo/index.html`);
  return demoIn(page);
}

export function demoIn(page) {
  const demo = {
    page,
    /** Opens the game in another tab of the same profile. */
    async newTab(query = '') {
      const tab = await page.context().newPage();
      await tab.goto(page.url() + query);
      return demoIn(tab);
    },
    scores: async () => (await demo.texts('.score')).join('–'),
    /** Real clicks, as fast as they come, whether or not the card would take one. */
    async click(...positions) {
      for (const at of positions) await page.locator('.card').nth(at).click({ force: true });
    },
    wait: (ms = 1600) => page.clock.runFor(ms),
    async turns(...turns) {
      for (const cards of turns) {
        await demo.click(...cards);
        await demo.wait();
      }
    },
    texts: (selector) => page.locator(selector).allTextContents(),
    status: () => page.textContent('#status .said'),
    faces: () => page.locator('.face').count(),
    /** This tab's match as it is stored. One with no move is not stored, as its seed deals it. */
    async saved() {
      const [ticket, text] = await page.evaluate(
        (key) => [history.state, localStorage.getItem(key + history.state.id)],
        GAME_KEY,
      );
      return JSON.parse(text) ?? { ...ticket, game: createGame({ seed: ticket.seed }) };
    },
  };
  return demo;
}
