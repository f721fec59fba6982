// The time between frames in Chromium, while the browser game loads with hints on. Beside it is a
// load with hints off, which solves nothing.
import { chromium } from 'playwright-core';
import { findChromium } from '../support/chromium.js';
import { figure, heading, line, median } from './report.js';

const GAME = new URL('../../docs/site/demo/index.html?seed=1', import.meta.url).href;

/** It runs in the page, and notes each frame's time: until the hints show, or else for 60 frames. */
function watchFrames(hints) {
  globalThis.localStorage.setItem('memoria-de-baralho.demo.settings', JSON.stringify({ hints }));
  globalThis.framesSeen = new Promise((resolve) => {
    const times = [];
    globalThis.requestAnimationFrame(function look() {
      times.push(performance.now());
      const isDone =
        hints === 'on' ? globalThis.document.querySelector('.hint.best') : times.length > 60;
      if (isDone) resolve(times);
      else globalThis.requestAnimationFrame(look);
    });
  });
}

const browser = await chromium.launch({ executablePath: findChromium() });

async function load(hints) {
  const page = await browser.newPage();
  await page.addInitScript(watchFrames, hints);
  await page.goto(GAME);
  const times = await page.evaluate('framesSeen');
  await page.close();
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  return { longest: Math.max(...gaps), usual: median(gaps) };
}

const loads = { on: [], off: [] };
for (let round = 0; round < 15; round++) {
  for (const hints in loads) loads[hints].push(await load(hints));
}
heading(`The browser game's frames, in Chromium ${browser.version()}`);
for (const hints in loads) {
  const typical = (key) => figure(median(loads[hints].map((each) => each[key])));
  line(
    `hints ${hints}`,
    `${typical('longest')} ms at the longest, ${typical('usual')} ms as a rule`,
  );
}
await browser.close();
