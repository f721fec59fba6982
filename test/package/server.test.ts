// The server guide, followed as it is written in a new Vite app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { eventually } from '../support/client.js';
import { pairsOf } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { clickAndSlip } from '../support/mouse.js';
import { envFor, NODES } from '../support/project.js';
import { proxyTo } from '../support/proxy.js';
import { openChromium, viteApp } from '../support/vite.js';

/** The app, and a `start` that runs the guide's command for a user with an empty home folder. */
function followGuide() {
  const app = viteApp('vanilla-ts', codeUnder('server', 'Setting it up'));
  app.write('src/main.ts', codeUnder('server', 'Setting it up', 1));
  const HOME = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-home-'));
  onTestFinished(() => rmSync(HOME, { recursive: true }));

  async function start(env, node = NODES[0]) {
    const [command, ...words] = codeUnder('server', 'Starting it').trim().split(' ');
    const child = spawn(command, words, {
      cwd: app.folder,
      env: { ...envFor(node), HOME, ...env },
    });
    const closed = once(child, 'close');
    const stop = (signal) => (child.kill(signal), closed);
    onTestFinished(() => stop('SIGKILL'));
    const printed = String(await Promise.race([once(child.stdout, 'data'), closed]));
    const [, file] = /kept in (.+)/.exec(printed);
    const game = () => JSON.parse(readFileSync(file)).game;
    return { stop, file, game, links: printed.match(/(?<=^Player \d: ).+/gm) };
  }
  return { ...app, HOME, start };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

it('plays a whole match between two pages, through a cut connection and a killed server', async () => {
  const app = followGuide();
  const env = { ORIGIN: await app.serve(), PORT: await freePort() };
  const server = await app.start(env);
  const url = `http://127.0.0.1:${env.PORT}`;
  const proxy = await proxyTo(url, 60);
  const open = await openChromium();
  const pages = [await open(server.links[0]), await open(server.links[1].replace(url, proxy.url))];
  const says = (page, words) => eventually(() => page.innerText('body')).toContain(words);
  const cardOf = (seat, position) =>
    pages[seat].getByRole('button', { name: `Card ${position + 1},` });
  const pairs = pairsOf(server.game().board);
  const miss = [pairs[0][0], pairs[1][0]];

  const DURING_TURN = {
    async 1() {
      proxy.cut();
      await says(pages[1], 'Reconnecting…');
      proxy.mend();
    },
    async 2() {
      await server.stop('SIGKILL');
      for (const page of pages) await says(page, 'Reconnecting…');
      expect((await app.start(env)).links).toEqual(server.links);
    },
  };
  for (const [turn, [first, second]] of [miss, ...pairs].entries()) {
    const seat = turn % 2;
    await says(pages[seat], 'Your turn.');
    await clickAndSlip(cardOf(seat, first));
    await eventually(() =>
      cardOf(1 - seat, first)
        .locator('img')
        .getAttribute('alt'),
    ).not.toContain('face down');
    await DURING_TURN[turn]?.();
    // The countdown runs again once both players are back.
    for (const page of pages) await eventually(() => page.innerText('body')).toMatch(/\d s\s*$/);
    await cardOf(seat, second).click();
    await eventually(() => server.game().turns.length).toBe(turn + 1);
  }
  const { scores, skips, turns } = server.game();
  expect([scores, skips]).toEqual([[150 + turns[0].points, 150], undefined]);
  const endings = turns[0].points > 0 ? ['You win!', 'You lose.'] : ['You share', 'You share'];
  for (const [seat, page] of pages.entries()) await says(page, endings[seat]);

  await says(await open(`${server.links[0]}x`), 'This link has no seat');
});

it('builds with no Node types, also from client.ts alone, and keeps each game outside the app', async () => {
  const app = followGuide();
  expect(app.build()).toContain('built in');
  const files = () => readdirSync(app.folder, { recursive: true });
  const before = files();

  const servers = [
    await app.start({ PORT: await freePort() }),
    await app.start({ PORT: await freePort() }, NODES.at(-1)),
  ];
  expect(servers.map(({ file }) => file.startsWith(app.HOME))).toEqual([true, true]);
  expect(servers[0].file).not.toBe(servers[1].file);
  expect(files()).toEqual(before);

  // Each saves once more as it stops.
  for (const [at, signal] of ['SIGTERM', 'SIGINT'].entries()) {
    const game = servers[at].game();
    rmSync(servers[at].file);
    expect([await servers[at].stop(signal), servers[at].game()]).toEqual([[0, null], game]);
  }

  copyFileSync(join(app.folder, 'server/client.ts'), join(app.folder, 'src/client.ts'));
  rmSync(join(app.folder, 'server'), { recursive: true });
  app.write('src/main.ts', "export { connect } from './client';");
  expect(app.build()).toContain('built in');
});
