import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openDemo, PAIRS } from './demo.js';
import { useSite, violationsIn } from './site.js';

const site = useSite();
const PHONE = { width: 360, height: 640 };

describe.each([
  { colorScheme: 'light', locale: 'en-GB', reducedMotion: 'reduce' },
  { colorScheme: 'dark', locale: 'pt-PT', reducedMotion: 'reduce', viewport: PHONE },
])('in the $colorScheme theme, in $locale', (options) => {
  it('axe-core finds nothing in mid-game, with hints and a link showing', async () => {
    const demo = await openDemo(site, options);
    await demo.turns(PAIRS[0]);
    await demo.click(1);
    for (const button of ['#hints', '#share']) await demo.page.click(button);
    await demo.page.waitForSelector('.hint.best');
    expect(await violationsIn(demo.page)).toEqual([]);
  });

  it('axe-core finds nothing at the end', async () => {
    const demo = await openDemo(site, options);
    await demo.turns([0, 1], [8, 6], ...PAIRS);
    await demo.page.waitForSelector('#plot svg');
    expect(await violationsIn(demo.page)).toEqual([]);
  });
});

it('can be played to the end by keyboard, and names each card for a screen reader', async () => {
  const demo = await openDemo(site);
  const { keyboard } = demo.page;
  const focused = () => demo.page.evaluate(() => document.activeElement.ariaLabel);
  await demo.page.focus('header a');
  await keyboard.press('Tab');
  expect(await focused()).toBe('row 1, column 1, face down');

  let at = 0;
  for (const [index, position] of PAIRS.flat().entries()) {
    for (; position - at >= 3; at += 3) await keyboard.press('ArrowDown');
    for (; at - position >= 3; at -= 3) await keyboard.press('ArrowUp');
    for (; at < position; at++) await keyboard.press('ArrowRight');
    for (; at > position; at--) await keyboard.press('ArrowLeft');
    await keyboard.press(index % 2 ? 'Space' : 'Enter');
    if (index % 2) await demo.wait();
  }
  expect(await focused()).toBe('row 4, column 3, jack of hearts, matched');
  expect(await demo.page.getByRole('status').textContent()).toBe('A draw: 150–150');
});

describe.each([
  ['upright', PHONE],
  ['on its side', { width: 740, height: 360 }],
  ['small and on its side', { width: 568, height: 340 }],
])('on a phone that is %s', (_, viewport) => {
  it('the scores, cards, status and buttons are all on the screen, even with a long name', async () => {
    const { page, click } = await openDemo(site, { viewport, locale: 'pt-PT' });
    await page.fill('[name=firstName]', 'Maria da Conceição Sousa');
    await click(0, 2);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    const offScreen = await page.$$eval('.seat, .card, #status, .actions button', (parts) =>
      parts
        .filter((part) => part.getBoundingClientRect().bottom > innerHeight)
        .map((part) => part.outerHTML),
    );
    expect(offScreen).toEqual([]);
  });

  it('every control is at least 44 px each way', async () => {
    const demo = await openDemo(site, { viewport });
    await demo.click(0);
    for (const button of ['#restart', '#share']) await demo.page.click(button);
    const small = await demo.page.$$eval('a, button, input, select', (controls) =>
      controls
        .filter(
          (control) =>
            control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
        )
        .map((control) => control.outerHTML),
    );
    expect(small).toEqual([]);
  });
});

it('keeps the final score on one line, after a name of any length', async () => {
  const demo = await openDemo(site, { viewport: { width: 320, height: 640 } });
  await demo.turns([0, 1], [8, 6], ...PAIRS);
  await demo.page.waitForSelector('#to-review');
  const lines = await demo.page.$eval('#status', (status) =>
    Array.from({ length: 24 }, (_, length) => {
      status.querySelector('.news').textContent = `${'n'.repeat(length)} wins: `;
      return status.querySelector('.final').getClientRects().length;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
});

it.each(['en', 'pt'])(
  'keeps its buttons on a 320 px screen with the longest names, in %s',
  async (locale) => {
    const demo = await openDemo(site, { locale, viewport: { width: 320, height: 568 } });
    const { page } = demo;
    for (const field of await page.locator('[name$=Name]').all()) await field.fill('W'.repeat(24));
    const offScreen = () =>
      page.$$eval('.table button', (buttons) =>
        buttons.flatMap((button) => {
          const { right, bottom } = button.getBoundingClientRect();
          return right > 320 || bottom + scrollY > 568 ? [button.id] : [];
        }),
      );
    for (const step of [
      () => demo.click(0, 1),
      () =>
        demo
          .wait()
          .then(() => demo.turns(...PAIRS))
          .then(() => page.waitForSelector('#to-review')),
      () => page.click('#restart'),
    ]) {
      await step();
      expect(await offScreen()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  },
);

it('has no light-dark() in its styles, which Safari lacks before 17.5', () => {
  expect(readFileSync('docs/site/demo/style.css', 'utf8')).not.toContain('light-dark(');
});

it('keeps a name as text', async () => {
  const demo = await openDemo(site);
  await demo.page.fill('[name=firstName]', '<b>Zé</b>');
  await demo.turns([0, 1], [8, 6], [2, 3], ...PAIRS);
  await demo.page.waitForSelector('#plot svg');
  expect((await demo.texts('.name'))[0]).toBe('<b>Zé</b>');
  expect(await demo.page.textContent('#mistakes')).toContain('<b>Zé</b>');
  expect(await demo.page.locator('b', { hasText: 'Zé' }).count()).toBe(0);
});

it('switches language and theme', async () => {
  const demo = await openDemo(site);
  const background = () =>
    demo.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await demo.page.selectOption('[name=theme]', 'dark');
  await demo.page.selectOption('[name=locale]', 'pt');
  await demo.click(0);
  expect(await background()).not.toBe(light);
  expect(await demo.page.getAttribute('html', 'lang')).toBe('pt');
  expect(await demo.status()).toBe('Jogador 1: rei de espadas.');
});

it.each([
  ['no-preference', 'flip'],
  ['reduce', 'none'],
])('with reduced motion set to %s, has the animation %s', async (reducedMotion, name) => {
  const { page, click } = await openDemo(site, { reducedMotion });
  await click(0);
  expect(await page.$eval('.face', (face) => getComputedStyle(face).animationName)).toBe(name);
});
