import { describe, expect, it } from 'vitest';
import { range } from '../support/games.js';
import { GAME_KEY, openDemo, openWithStorage, PAIRS, storedIn } from './demo.js';
import { useSite } from './site.js';

const site = useSite();

async function afterThreeTurns(options) {
  const demo = await openDemo(site, options);
  await demo.turns(...PAIRS.slice(0, 3));
  return demo;
}

const withStorage = (file) => openWithStorage(site, storedIn(file));

describe('a game is kept', () => {
  it('when two tabs load together, again and again', async () => {
    const a = await openDemo(site, { seed: 'one' });
    const b = await a.newTab('?seed=two');
    await a.click(0);
    await b.click(1);
    for (let tries = 0; tries < 20; tries++) {
      await Promise.all([a.page.reload(), b.page.reload()]);
      expect([await a.faces(), await b.faces()]).toEqual([1, 1]);
    }
    expect([(await a.saved()).game.revealed, (await b.saved()).game.revealed]).toEqual([[0], [1]]);
  });

  it('because opening the page writes no game and removes nothing', async () => {
    const demo = await afterThreeTurns();
    await demo.page.click('#restart');
    await demo.click(0);
    await demo.page.context().addInitScript(() => {
      window.changed = [];
      Storage.prototype.setItem = Storage.prototype.removeItem = (key) => window.changed.push(key);
    });
    const { page } = await demo.newTab('?seed=1');
    expect(await page.evaluate('changed')).toEqual(['memoria-de-baralho.demo.latest']);
  });

  it('when its link is opened again after other games, which resumes it', async () => {
    const demo = await afterThreeTurns();
    await demo.page.click('#restart');
    await demo.click(0);
    expect(await (await demo.newTab('?seed=1')).scores()).toBe('100–50');
  });

  it('when a link is opened and played in another tab', async () => {
    const a = await afterThreeTurns();
    const b = await a.newTab('?seed=2');
    await b.click(0);
    await b.page.reload();
    expect([await b.scores(), await b.faces()]).toEqual(['0–0', 1]);
    await b.page.close();
    await a.page.reload();
    expect([await a.scores(), await a.faces()]).toEqual(['100–50', 6]);
  });

  it('when it is open in two tabs, which stay in step', async () => {
    const a = await openDemo(site);
    const b = await a.newTab();
    await a.turns(...PAIRS.slice(0, 3));
    await expect.poll(b.scores).toBe('100–50');
    await expect.poll(b.status).toBe('Player 2 to play.');
    await b.click(PAIRS[3][0]);
    await expect.poll(a.faces).toBe(7);
    await a.page.reload();
    expect([await a.scores(), await a.faces()]).toEqual(['100–50', 7]);
  });

  it('when a tab that missed some moves is clicked', async () => {
    const a = await openDemo(site);
    await a.page
      .context()
      .addInitScript(() =>
        addEventListener('storage', (event) => event.stopImmediatePropagation()),
      );
    const b = await a.newTab();
    await a.turns(...PAIRS.slice(0, 3));
    await expect.poll(async () => (await b.saved()).game.turns.length).toBe(3);
    await b.click(11);
    expect([await b.scores(), (await b.saved()).game.turns.length]).toEqual(['100–50', 3]);
  });

  it('when a link is opened in its own tab: Back returns to it, and so does a button', async () => {
    const demo = await afterThreeTurns();
    await demo.page.goto(`${demo.page.url()}?seed=2`);
    expect([await demo.scores(), await demo.page.isVisible('#way-back')]).toEqual(['0–0', true]);
    await demo.page.goBack();
    await expect.poll(demo.scores).toBe('100–50');
  });

  it('when New game is pressed, even twice', async () => {
    const demo = await afterThreeTurns();
    await demo.page.dblclick('#restart');
    expect(await demo.scores()).toBe('0–0');
    await demo.page.getByRole('button', { name: 'Back to the last game' }).click();
    expect([await demo.scores(), await demo.page.isVisible('#way-back')]).toEqual([
      '100–50',
      false,
    ]);
    expect(await demo.page.locator('.card:focus').count()).toBe(1);
  });

  it('when others are played after it, and can be chosen from a list in any tab', async () => {
    const demo = await afterThreeTurns();
    for (let games = 0; games < 2; games++) {
      await demo.page.click('#restart');
      await demo.click(0);
    }
    const tab = await demo.newTab();
    expect(await tab.texts('#earlier .pick')).toHaveLength(2);
    await tab.page
      .getByRole('button', { name: /^Player 1 against Player 2: 100–50, 7 turns left/ })
      .click();
    await tab.page.reload();
    expect(await tab.scores()).toBe('100–50');
  });
});

describe('the list of other games', () => {
  const rowsIn = ({ page }) =>
    page.$$eval('#earlier li', (rows) =>
      rows.map(({ offsetTop, offsetHeight }) => [offsetTop, offsetHeight]),
    );

  it('removes one game on a double tap, for good, and moves no row', async () => {
    const demo = await withStorage('storage-v2.json');
    const rows = await rowsIn(demo);
    await demo.page.locator('#earlier .remove').first().dblclick();
    expect(await rowsIn(demo)).toEqual(rows);
    expect(await demo.texts('#earlier .undo')).toEqual([expect.stringContaining('50–30')]);
    await demo.page.reload();
    expect(await demo.texts('#earlier li')).toEqual([expect.stringContaining('150–150')]);
  });

  it('undoes a removal, also by keyboard', async () => {
    const demo = await withStorage('storage-v2.json');
    const before = await demo.texts('#earlier .pick');
    await demo.page
      .getByRole('button', { name: /^Remove: Ana against Rui: 150–150/ })
      .press('Enter');
    expect(await demo.texts('#earlier :focus')).toEqual([expect.stringContaining('Undo')]);
    await demo.page.keyboard.press('Enter');
    await demo.page.reload();
    expect([await demo.texts('#earlier .pick'), await demo.faces()]).toEqual([before, 1]);
  });

  it('brings a game back on a double tap on Undo, and does not open it', async () => {
    const demo = await withStorage('storage-v2.json');
    const before = [await demo.texts('#earlier .pick'), await demo.scores()];
    await demo.page.locator('#earlier .remove').first().click();
    await demo.page.dblclick('#earlier .undo');
    expect([await demo.texts('#earlier .pick'), await demo.scores()]).toEqual(before);
  });

  it('opens a game on a double tap, and plays no card in it', async () => {
    const demo = await afterThreeTurns({ viewport: { width: 360, height: 640 } });
    await demo.page.click('#restart');
    await demo.page.locator('#earlier .pick').scrollIntoViewIfNeeded();
    const { x, y } = await demo.page.locator('#earlier .pick').boundingBox();
    await demo.page.mouse.click(x + 100, y + 20);
    // Put a face-down card under the finger, as opening the game may.
    await demo.page.$eval(
      '.card.hidden',
      (card, [left, top]) => {
        card.style.cssText = `position: fixed; left: ${left}px; top: ${top}px; width: 60px; z-index: 1`;
      },
      [x + 80, y],
    );
    await demo.page.mouse.click(x + 100, y + 20);
    expect([await demo.scores(), await demo.faces()]).toEqual(['100–50', 6]);
    await demo.page.mouse.click(x + 100, y + 20);
    expect(await demo.faces()).toBe(7);
  });

  it('says so on a reload if another tab has removed the game, and deals a new one', async () => {
    const a = await afterThreeTurns();
    const { seed } = await a.saved();
    const b = await a.newTab('?seed=2');
    await b.page.click('#earlier .remove');
    await expect.poll(async () => (await a.saved()).game.turns).toEqual([]);
    await a.page.reload();
    expect(await a.page.textContent('#notice')).toContain('no longer saved');
    expect((await a.saved()).seed).not.toBe(seed);
    await a.click(0);
    expect(await a.page.textContent('#notice')).toBe('');
  });

  it('has a game as finished if New game is pressed while its last pair is up', async () => {
    const demo = await openDemo(site);
    await demo.turns(...PAIRS.slice(0, -1));
    await demo.click(...PAIRS.at(-1));
    await demo.page.click('#restart');
    expect(await demo.texts('#earlier .pick')).toEqual([
      expect.stringMatching(/^Player 1 against Player 2: 150–150, finished/),
    ]);
    expect(await (await demo.newTab('?seed=1')).scores()).toBe('0–0');
  });

  it('keeps the last ten finished games', async () => {
    const demo = await openDemo(site);
    await demo.turns(...PAIRS);
    const finished = await demo.saved();
    const copies = range(10).map((at) => [
      `${GAME_KEY}${at}`,
      JSON.stringify({ ...finished, id: `${at}`, playedAt: at + 1 }),
    ]);
    await demo.page.evaluate(
      (items) => items.forEach((item) => localStorage.setItem(...item)),
      copies,
    );
    await demo.page.goto(`${demo.page.url()}?seed=1`);
    await demo.turns(...PAIRS);
    expect(await demo.texts('#earlier .pick')).toHaveLength(9);
    await demo.page.click('#restart');
    expect(await demo.texts('#earlier .pick')).toHaveLength(10);
    expect(await demo.page.locator('#earlier').innerText()).toContain('the last ten finished');
  });
});

describe('the settings', () => {
  it('keep the changes of two tabs', async () => {
    const a = await openDemo(site);
    const b = await a.newTab();
    await a.page.fill('[name=firstName]', 'Ana');
    await expect.poll(() => b.page.inputValue('[name=firstName]')).toBe('Ana');
    await b.page.selectOption('[name=theme]', 'dark');
    await expect.poll(() => a.page.getAttribute('html', 'data-theme')).toBe('dark');
    await a.page.reload();
    expect([await a.status(), await a.page.inputValue('[name=theme]')]).toEqual([
      'Ana to play.',
      'dark',
    ]);
  });

  it('keep hints on after a reload', async () => {
    const { page } = await openDemo(site);
    await page.click('#hints');
    await page.reload();
    expect(await page.getAttribute('#hints', 'aria-pressed')).toBe('true');
    expect(await page.locator('.hint.best').first().textContent()).toBe('36.3%');
  });
});

describe('the players', () => {
  it('can have their names corrected during a game, in every tab that shows it', async () => {
    const a = await afterThreeTurns();
    const b = await a.newTab();
    await a.page.fill('[name=secondName]', 'Rui');
    expect(await a.status()).toBe('Rui to play.');
    await expect.poll(b.status).toBe('Rui to play.');
    await b.click(3);
    await a.page.reload();
    expect(await a.texts('.name')).toEqual(['Player 1', 'Rui']);
  });

  it('of a resumed game are in the name fields, and a keystroke corrects their names', async () => {
    const demo = await openDemo(site);
    const { page } = demo;
    const fields = () => page.$$eval('[name$=Name]', (all) => all.map(({ value }) => value));
    await page.fill('[name=firstName]', 'Ana');
    await page.fill('[name=secondName]', 'Rui');
    await demo.click(0);
    await page.click('#restart');
    await page.fill('[name=firstName]', 'Eva');
    await page.fill('[name=secondName]', 'Zé');
    await page.click('#earlier .pick');
    await page.reload();
    expect([await fields(), await page.isVisible('#next-game')]).toEqual([['Ana', 'Rui'], false]);
    await page.locator('[name=firstName]').press('End');
    await page.keyboard.type('!');
    await page.selectOption('[name=opponent]', 'easy');
    expect([await demo.texts('.name'), await fields()]).toEqual(Array(2).fill(['Ana!', 'Rui']));
    expect(await page.textContent('#next-game')).toContain('keeps its opponent');

    await page.selectOption('[name=opponent]', 'person');
    await page.click('#restart');
    expect(await demo.texts('.name')).toEqual(['Ana!', 'Rui']);
    await page.reload();
    expect(await demo.texts('.name')).toEqual(['Ana!', 'Rui']);
  });

  it('of a finished game stay who they were, also after a reload', async () => {
    const demo = await openDemo(site);
    await demo.page.fill('[name=secondName]', 'Rui');
    await demo.turns([0, 2], [0, 1], ...PAIRS);
    await demo.page.fill('[name=secondName]', 'Eva');
    expect(await demo.page.locator('#next-game').innerText()).toContain('keeps its players');
    await demo.page.selectOption('[name=opponent]', 'perfect');
    await demo.page.reload();
    await demo.page.waitForSelector('#plot svg');
    expect(await demo.status()).toBe('Rui wins: 180–150');
    expect(await demo.page.textContent('#review')).not.toContain('bot');
  });

  it('of the next game are in the fields once a game is over, also after a reload', async () => {
    const demo = await openDemo(site);
    const { page } = demo;
    const type = async (...names) => {
      for (const [seat, name] of names.entries())
        await page.locator('[name$=Name]').nth(seat).fill(name);
    };
    await type('Ana', 'Rui');
    await demo.turns(...PAIRS.slice(0, -1));
    expect(await page.innerText('#names-for')).toContain('the game on screen');
    await demo.turns(PAIRS.at(-1));
    await type('Carla', 'Dino');
    await page.reload();
    expect(await page.$$eval('[name$=Name]', (all) => all.map(({ value }) => value))).toEqual([
      'Carla',
      'Dino',
    ]);
    expect([await demo.texts('.name'), await page.innerText('#names-for')]).toEqual([
      ['Ana', 'Rui'],
      expect.stringContaining('the next game'),
    ]);
    await page.click('#restart');
    expect(await demo.texts('.name')).toEqual(['Carla', 'Dino']);
  });

  it('change at once before the first card, and after it only for the next game', async () => {
    const demo = await openDemo(site, { opponent: 'hard' });
    expect(await demo.texts('.name')).toEqual(['Player 1', 'Hard bot']);
    await demo.page.selectOption('[name=opponent]', 'person');
    await demo.turns([0, 2]);
    await demo.page.selectOption('[name=opponent]', 'easy');
    expect(await demo.page.isVisible('#next-game')).toBe(true);
    await demo.click(5);
    expect(await demo.status()).toBe('Player 2: king of clubs.');
    await demo.page.click('#restart');
    expect(await demo.texts('.name')).toEqual(['Player 1', 'Easy bot']);
    expect(await demo.page.isVisible('#next-game')).toBe(false);
  });
});
