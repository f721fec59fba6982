import { describe, expect, it } from 'vitest';
import { demoIn, GAME_KEY, openDemo, openWithStorage, PAIRS, storedIn } from './demo.js';
import { useSite } from './site.js';

const site = useSite();
const withStorage = (file) => openWithStorage(site, storedIn(file));

describe('a game opens', () => {
  it('when 0.2.0 stored it, with the others, and each is listed once after it is played on', async () => {
    const demo = await withStorage('storage-v2.json');
    expect([await demo.texts('.name'), await demo.faces()]).toEqual([['Ana', 'Easy bot'], 1]);
    expect(await demo.texts('#earlier .pick')).toEqual([
      expect.stringMatching(/^Ana against Rui: 50–30, 9 turns left .*Dec.* 2026/),
      expect.stringMatching(/^Ana against Rui: 150–150, finished .*Dec.* 2026/),
    ]);
    await demo.click(0);
    await demo.page.click('#earlier .pick');
    expect(await demo.scores()).toBe('50–30');
    await demo.wait();
    await demo.page.click('#restart');
    await demo.page.reload();
    expect(await demo.texts('#earlier .pick')).toHaveLength(3);
    expect(await demo.page.textContent('#earlier')).toContain(
      'Ana against Rui: 50–30, 8 turns left',
    );
  });

  it('when 0.3.0 stored it, whose tickets do not say whether a game has started', async () => {
    const demo = await openDemo(site);
    await demo.turns(...PAIRS.slice(0, 3));
    await demo.page.evaluate(() => {
      const { id, seed } = history.state;
      localStorage.setItem('memoria-de-baralho.demo.latest', JSON.stringify({ id, seed }));
    });
    expect(await (await demo.newTab()).scores()).toBe('100–50');
  });

  it('when 0.1.0 stored it, with its settings', async () => {
    const demo = await withStorage('storage-v1.json');
    for (let visits = 0; visits < 2; visits++) {
      expect(await demo.texts('.seat')).toEqual(['Ana50', 'Rui30']);
      expect(await demo.status()).toBe('Ana: rei de paus.');
      expect(await demo.page.getAttribute('html', 'data-theme')).toBe('dark');
      await demo.page.selectOption('[name=opponent]', 'easy');
      await demo.page.reload();
    }
  });

  it('when 0.5.0 stored it, with the others', async () => {
    const demo = await withStorage('storage-v3.json');
    expect([await demo.texts('.seat'), await demo.faces()]).toEqual([['Ana50', 'Rui0'], 3]);
    expect(await demo.texts('#earlier .pick')).toEqual([
      expect.stringMatching(/^Ana against Rui: 150–150, finished/),
    ]);
  });
});

describe('the migration', () => {
  const OLD = storedIn('storage-v2.json');
  const OLD_LATEST = 'memoria-de-baralho.demo.match';
  const storageOf = ({ page }) => page.evaluate(() => ({ ...localStorage }));
  const keysOf = async (demo) =>
    Object.keys(await storageOf(demo))
      .map((key) => key.split('.')[2])
      .sort();
  const MIGRATED = ['game', 'game', 'game', 'latest', 'settings'];

  it('leaves no old key, and changes nothing when it runs again', async () => {
    const demo = await openWithStorage(site, OLD);
    expect(await keysOf(demo)).toEqual(MIGRATED);
    const once = await storageOf(demo);
    await demo.page.reload();
    expect(await storageOf(demo)).toEqual(once);
  });

  it('loses no game when two tabs run it together, again and again', async () => {
    const a = await openWithStorage(site, OLD);
    const b = await a.newTab();
    const migrated = await storageOf(a);
    for (let tries = 0; tries < 10; tries++) {
      await Promise.all([a, b].map(({ page }) => page.goto(`${site.root}demo/style.css`)));
      await a.page.evaluate((old) => {
        localStorage.clear();
        Object.assign(localStorage, old);
      }, OLD);
      await expect.poll(() => storageOf(b)).toEqual(OLD);
      await Promise.all([a, b].map(({ page }) => page.goto(`${site.root}demo/index.html`)));
      expect([await a.faces(), await b.faces()]).toEqual([1, 1]);
      await expect.poll(() => storageOf(a)).toEqual(migrated);
    }
  });

  it.each(['game.', 'latest'])(
    'keeps the old latest game while the key "%s" cannot be written, and moves it later',
    async (refused) => {
      const script = `
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
          if (key.includes('demo.${refused}')) throw new Error('The storage is full.');
          setItem.call(this, key, text);
        };`;
      const full = await openWithStorage(site, OLD, script);
      expect((await storageOf(full))[OLD_LATEST]).toBe(OLD[OLD_LATEST]);
      const page = await full.page.context().newPage();
      await page.goto(full.page.url());
      expect(await keysOf(demoIn(page))).toEqual(MIGRATED);
    },
  );

  it('keeps the copy of a game that has gone further, be it the old or the new', async () => {
    const further = JSON.parse(OLD[OLD_LATEST]);
    further.game = { ...further.game, phase: 'review', revealed: [3, 0] };
    const copies = [JSON.stringify(further), OLD[OLD_LATEST]];
    for (const [old, current] of [copies, copies.toReversed()]) {
      const stored = { [OLD_LATEST]: old, [GAME_KEY + further.id]: current };
      expect(await (await openWithStorage(site, stored)).faces()).toBe(2);
    }
  });

  it('leaves a damaged game where it is, and says so', async () => {
    const damaged = OLD[OLD_LATEST].slice(0, 200);
    const demo = await openWithStorage(site, { ...OLD, [OLD_LATEST]: damaged });
    expect(await demo.page.textContent('#notice')).toContain('damaged');
    expect(await demo.texts('#earlier .pick')).toHaveLength(2);
    expect((await storageOf(demo))[OLD_LATEST]).toBe(damaged);
  });
});
