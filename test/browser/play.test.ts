import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { legalMoves, observe, seededRng } from 'memoria-de-baralho';
import { cardImage } from 'memoria-de-baralho/cards';
import { createSolver } from 'memoria-de-baralho/solver';
import { describe, expect, it } from 'vitest';
import { createOpponents } from '../../docs/examples/opponents.js';
import { clickAndSlip } from '../support/mouse.js';
import { BOARD, demoIn, GAME_KEY, openDemo, PAIRS } from './demo.js';
import { useSite } from './site.js';

const site = useSite();

describe('playing', () => {
  it('takes two people through a whole game, with its points, result and review', async () => {
    const demo = await openDemo(site);
    await demo.click(0, 1);
    expect(await demo.status()).toBe('Player 1: queen of spades. Same suit: 30 points.');
    expect(await demo.texts('.seat')).toEqual(['Player 130', 'Player 20']);
    await demo.wait();
    expect(await demo.texts('.seat, .turns')).toEqual(['Player 130', '9turns left', 'Player 20']);

    // The second player sees the twin of a known king, and shows another card.
    await demo.turns([8, 6], ...PAIRS);
    expect(await demo.status()).toBe('Player 1 wins: 180–150');
    await demo.page.waitForSelector('#plot svg');
    const flips = createSolver().review((await demo.saved()).game);
    const points = await demo.page.getAttribute('#plot polyline', 'points');
    expect(points.split(' ')).toHaveLength(flips.length + 1);
    expect(await demo.texts('#plot .mistake')).toHaveLength(
      flips.filter(({ best, value }) => best.toFixed(3) !== value.toFixed(3)).length,
    );
    expect(await demo.page.getAttribute('#plot svg', 'aria-label')).toMatch(/^36\.3%;.*; 100%$/);
  });

  it.each(['easy', 'medium', 'hard', 'perfect'])(
    'plays a whole game against the %s bot',
    async (opponent) => {
      const demo = await openDemo(site, { opponent });
      const stored = async () => (await demo.saved()).game;
      for (let game = await stored(); game.phase !== 'over'; game = await stored()) {
        await demo.click(...legalMoves(game).slice(0, 2));
        if (game.player === 1) expect(await stored()).toEqual(game);
        if (game.phase === 'review') await demo.wait();
        else if (game.player === 1) await demo.wait(800);
        await expect.poll(stored, { timeout: 60_000 }).not.toEqual(game);
      }
      expect(await demo.status()).toMatch(/wins|draw/);
    },
  );

  it('ignores fast clicks on the same card, on a third and on a found pair', async () => {
    const demo = await openDemo(site);
    await demo.click(0, 0, 8, 1, 2, 8);
    expect(await demo.faces()).toBe(2);
    await demo.wait(5000);
    await demo.click(0, 8);
    expect((await demo.saved()).game).toMatchObject({ scores: [50, 0], player: 1, revealed: [] });
  });

  it('turns a card though the mouse slips', async () => {
    const demo = await openDemo(site);
    await clickAndSlip(demo.page.locator('.card').first());
    expect(await demo.faces()).toBe(1);
  });

  it('leaves all backs alike after two taps on a phone', async () => {
    const demo = await openDemo(site, { hasTouch: true, isMobile: true });
    for (const at of [0, 2]) await demo.page.locator('.card').nth(at).tap();
    await demo.wait();
    const shadows = await demo.page.$$eval('#board .back', (all) =>
      all.map((back) => getComputedStyle(back).boxShadow),
    );
    expect([shadows.length, new Set(shadows).size]).toEqual([12, 1]);
  });

  it('is not disturbed by the old timer after a restart during the flip-back', async () => {
    const demo = await openDemo(site);
    await demo.click(0, 8);
    await demo.wait(1000);
    await demo.page.click('#restart');
    await demo.click(0, 1);
    await demo.wait(1000);
    const { seed, game } = await demo.saved();
    expect(seed).not.toBe('1');
    expect(game).toMatchObject({ phase: 'review', revealed: [0, 1], scores: [0, 0] });
  });

  it.each([
    ['typing a name', (page) => page.fill('[name=firstName]', 'Ana')],
    ['changing the theme', (page) => page.selectOption('[name=theme]', 'dark')],
    ['turning hints on', (page) => page.click('#hints')],
  ])('does not restart the flip-back timer on %s', async (_, change) => {
    const demo = await openDemo(site);
    await demo.click(0, 2);
    await demo.wait(1000);
    await change(demo.page);
    await demo.wait(600);
    expect(await demo.faces()).toBe(0);
  });

  it('counts the turns left in the singular and the plural', async () => {
    const demo = await openDemo(site, { locale: 'pt-PT' });
    await demo.turns(...Array(8).fill([0, 2]));
    expect(await demo.page.textContent('#turns-word')).toBe('jogadas restantes');
    await demo.turns([0, 2]);
    expect(await demo.texts('#turns-left, #turns-word')).toEqual(['1', 'jogada restante']);
  });

  it.each(['easy', 'perfect'])(
    "moves the %s bot by the game's id, as a reload does",
    async (opponent) => {
      const demo = await openDemo(site, { opponent });
      const bot = createOpponents(createSolver())[opponent];
      await demo.turns([0, 2]);
      for (const count of [1, 2]) {
        const { id, game } = await demo.saved();
        await demo.page.reload();
        await demo.wait(800);
        const revealed = async () => (await demo.saved()).game.revealed;
        await expect.poll(revealed, { timeout: 60_000 }).toHaveLength(count);
        expect((await revealed()).at(-1)).toBe(
          bot(observe(game), seededRng(`${id}, step ${count + 2}`)),
        );
      }
    },
  );

  it('works at its address without the final slash', async () => {
    // The browser may ask for the files too early, and in vain, so this page is not watched.
    const page = await site.browser.newPage();
    await page.goto(`${site.root}demo?seed=1`);
    await page.locator('.card').first().click();
    expect(await page.textContent('#status .said')).toContain('king of spades');
    expect(await page.$eval('#board', (board) => getComputedStyle(board).display)).toBe('grid');
    await page.close();
  });

  it('keeps a face-down card out of the page', async () => {
    const demo = await openDemo(site);
    const markup = async () => (await demo.page.innerHTML('main')).replaceAll(cardImage(null), '');
    const CARD = /data:image|"[cope][ajqk]"|[♥♦♣♠]| of (hearts|diamonds|clubs|spades)/;
    expect(await markup()).not.toMatch(CARD);
    await demo.click(0, 2);
    expect(await markup()).toMatch(CARD);
    expect(await markup()).toContain(cardImage('ek'));
    await demo.wait();
    expect(await markup()).not.toMatch(CARD);
    expect(
      new Set(await demo.page.$$eval('.card', (cards) => cards.map((card) => card.innerHTML))).size,
    ).toBe(1);
  });

  it('works when opened from a file', async () => {
    const page = await site.newPage();
    await page.goto(pathToFileURL(resolve('docs/site/demo/index.html')).href);
    await page.click('#hints');
    expect(await page.locator('.hint.best').first().textContent()).toBe('36.3%');
  });
});

describe('hints', () => {
  it('call no card best in a lost position', async () => {
    const demo = await openDemo(site);
    await demo.turns(PAIRS[0], [1, 2], PAIRS[3], [1, 2], PAIRS[4], [1, 2], PAIRS[5]);
    await demo.page.click('#hints');
    await demo.page.getByText('0%').first().waitFor();
    expect(new Set(await demo.texts('.hint'))).toEqual(new Set(['', '0%']));
    expect(await demo.page.locator('.hint.best').count()).toBe(0);
  });

  it('come with progress and no Worker, and a card can be turned meanwhile', async () => {
    // The solve needs the real clock and its timers.
    const page = await site.newPage({ viewport: { width: 375, height: 553 } });
    await page.goto(`${site.root}demo/index.html?seed=1`);
    const demo = demoIn(page);
    await page.evaluate(() => {
      const bar = document.querySelector('progress');
      window.drawn = [];
      requestAnimationFrame(function look() {
        const isSolving = bar.checkVisibility();
        const { top, bottom } = bar.parentElement.getBoundingClientRect();
        const faces = document.querySelectorAll('.face').length;
        if (isSolving) window.drawn.push([bar.value, faces, top >= 0 && bottom <= innerHeight]);
        if (isSolving && window.drawn.length === 1) document.querySelector('.card').click();
        requestAnimationFrame(look);
      });
    });
    await page.click('#hints');
    await page.waitForSelector('.hint.best');

    // Frames were drawn during the solve: one before the card was turned, and others after it.
    const frames = await page.evaluate('drawn');
    expect(frames.slice(0, 2).map(([, faces]) => faces)).toEqual([0, 1]);
    expect(frames.filter(([, , isInView]) => !isInView)).toEqual([]);
    const progress = frames.map(([value]) => value);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeGreaterThan(progress[0]);
    expect([page.workers(), await page.isVisible('#solving')]).toEqual([[], false]);
    const { moves } = createSolver().analyze(observe((await demo.saved()).game));
    const shown = (await demo.texts('.hint')).map(parseFloat);
    for (const { position, value } of moves) expect(shown[position]).toBeCloseTo(100 * value, 1);

    await page.click('#hints');
    expect((await demo.texts('.hint')).join('')).toBe('');
  });
});

describe('saving and sharing', () => {
  it('survives a reload in mid-turn and during the flip-back, with its settings', async () => {
    const demo = await openDemo(site);
    await demo.page.fill('[name=secondName]', 'Inês');
    await demo.click(0);
    await demo.page.reload();
    await demo.click(8);
    await demo.page.reload();
    expect(await demo.faces()).toBe(2);
    await demo.wait();
    expect(await demo.texts('.score')).toEqual(['50', '0']);
    expect(await demo.status()).toBe('Inês to play.');
  });

  it.each([
    ['cut off', (text) => text.slice(0, 200)],
    ['edited', (text) => text.replace('"scores":[0,0]', '"scores":[500,0]')],
    ['for another seed', (text) => text.replace('"seed":"1"', '"seed":"2"')],
  ])(
    'gives a notice that moves no card, and a new game, when the save is %s',
    async (_, damage) => {
      const demo = await openDemo(site);
      await demo.click(0);
      const saved = await demo.saved();
      const entry = [GAME_KEY + saved.id, damage(JSON.stringify(saved))];
      await demo.page.evaluate((item) => localStorage.setItem(...item), entry);
      await demo.page.reload();
      expect(await demo.page.textContent('#notice')).toContain('damaged');
      const board = await demo.page.locator('#board').boundingBox();
      await demo.click(5);
      expect([await demo.faces(), await demo.page.textContent('#notice')]).toEqual([1, '']);
      expect(await demo.page.locator('#board').boundingBox()).toEqual(board);
      expect(await demo.page.evaluate((key) => localStorage.getItem(key), entry[0])).toBe(entry[1]);
    },
  );

  it('says so, and plays on, when storage is blocked', async () => {
    const demo = await openDemo(site);
    await demo.page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new Error('Blocked.');
        },
      });
    });
    await demo.page.reload();
    await demo.click(0);
    expect(await demo.page.textContent('#notice')).toContain('not saving');
    expect(await demo.faces()).toBe(1);
  });

  it('says that the link was copied only if it was', async () => {
    const { page } = await openDemo(site, { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.click('#share');
    await page.getByText('Link copied.').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\?seed=1$/);
    await page.evaluate(
      () => void (navigator.clipboard.writeText = () => Promise.reject(new Error('No.'))),
    );
    await page.click('#share');
    expect([await page.isVisible('#copied'), await page.isVisible('#link')]).toEqual([false, true]);
  });

  it('says so within the screen of a phone', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page } = await openDemo(site, { permissions, viewport: { width: 360, height: 640 } });
    await page.click('#share');
    await page.getByText('Link copied.').waitFor();
    const { y, height } = await page.locator('#copied').boundingBox();
    expect([y >= 0, y + height <= 640]).toEqual([true, true]);
  });

  it('shares a deal by a link', async () => {
    const [demo, friend] = [await openDemo(site), await openDemo(site)];
    await demo.page.click('#restart');
    await demo.page.click('#share');
    await friend.page.goto(await demo.page.inputValue('#link input'));
    expect((await friend.saved()).game).toEqual((await demo.saved()).game);
    expect((await friend.saved()).game.board).not.toEqual(BOARD);
  });
});
