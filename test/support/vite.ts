import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import { findChromium } from './chromium.js';
import { envFor, NODES, packagesIn, projectWith } from './project.js';

const TOOLS = {
  'vanilla-ts': [],
  'react-ts': [
    'react',
    'react-dom',
    '@types/node',
    '@types/react',
    '@types/react-dom',
    '@vitejs/plugin-react',
  ],
};

/** A new app from a template of create-vite, with the library, in which a guide's commands have run. */
export function viteApp(template, commands) {
  const tools = ['create-vite', 'typescript', 'vite', ...TOOLS[template], ...packagesIn(commands)];
  const folder = projectWith(inject('tarball'), { tools });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const from = join(folder, `node_modules/create-vite/template-${template}`);
  cpSync(from, folder, { recursive: true, filter: (path) => !path.endsWith('package.json') });
  const run = (command) => execSync(command, { cwd: folder, env: envFor(NODES[0]) }).toString();
  run(commands.trim().replaceAll('\n', ' && '));
  const { scripts } = JSON.parse(readFileSync(join(from, 'package.json')));

  return {
    folder,
    write: (file, code) => writeFileSync(join(folder, file), code),
    /** Runs the template's own build, which type-checks too. */
    build: () => run(`npx --call "${scripts.build}"`),
    /** Starts Vite's development server on loopback, and returns its address as Vite prints it. */
    async serve() {
      const vite = await import(
        pathToFileURL(join(folder, 'node_modules/vite/dist/node/index.js')).href
      );
      const server = await vite.createServer({
        root: folder,
        logLevel: 'error',
        server: { host: '127.0.0.1', port: 0 },
      });
      onTestFinished(() => server.close());
      return (await server.listen()).resolvedUrls.local[0];
    },
  };
}

/** Returns a function that opens an address in Chromium. The test fails if a page throws. */
export async function openChromium() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  return async (address) => {
    const page = await browser.newPage();
    page.on('pageerror', ({ message }) => faults.push(message));
    await page.goto(address);
    return page;
  };
}
