import { once } from 'node:events';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium } from '../support/chromium.js';

const SUB_PATH = '/some/sub-path';

/** Serves docs/site on loopback, under a sub-path, to a real Chromium. */
export function useSite() {
  const files = sirv('docs/site', { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  const site = {};

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.root = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
    site.browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterAll(async () => {
    await site.browser?.close();
    server.close();
  });

  /**
   * A page in a new profile. Its test fails if a tab throws, or asks for anything outside the site.
   */
  site.newPage = async ({ mayThrow, ...options } = {}) => {
    const context = await site.browser.newContext({ locale: 'en-GB', ...options });
    const faults = [];
    context.on('weberror', (fault) => mayThrow || faults.push(fault.error().message));
    context.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    await context.route(
      ({ href }) => href.startsWith('http') && !href.startsWith(site.root),
      (route) => (faults.push(route.request().url()), route.abort()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  };
  return site;
}

/** From here on, the page's timers run only when a test lets time pass. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** The address and the text of each image. It fails if one cannot be shown. */
export function picturesIn(page) {
  return page.$$eval('img', (images) =>
    Promise.all(images.map((image) => image.decode().then(() => [image.src, image.alt]))),
  );
}

export async function violationsIn(page) {
  await page.evaluate(axe.source);
  // axe needs its timers.
  await page.clock.resume();
  const report = await page.evaluate(() => window.axe.run());
  expect(report.passes.length).toBeGreaterThan(20);
  return report.violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
}
