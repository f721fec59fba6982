// The server guide, followed as it is written in a new Vite app.
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { eventually } from '../support/client.js';
import { pairsOf } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { clickAndSlip } from '../support/mouse.js';
import { AS_PROCESS_1, CAN_BE_PROCESS_1, freePort, launchProgram } from '../support/programs.js';
import { envFor, NODES } from '../support/project.js';
import { proxyTo } from '../support/proxy.js';
import { openChromium, viteApp } from '../support/vite.js';

const COMMAND = codeUnder('server', 'Starting it');

/** The app, and a `start` that runs the guide's command for a user with an empty home folder. */
function followGuide() {
  const app = viteApp('vanilla-ts', codeUnder('server', 'Setting it up'));
  app.write('src/main.ts', codeUnder('server', 'Setting it up', 1));
  const HOME = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-home-'));
  onTestFinished(() => rmSync(HOME, { recursive: true }));

  function launch(env, { node = NODES[0], command = COMMAND, detached } = {}) {
    const options = { cwd: app.folder, env: { ...envFor(node), HOME, ...env }, detached };
    return launchProgram(command, options);
  }

  async function start(env, options) {
    const server = launch(env, options);
    await eventually(() => server.printed() + server.complaints()).toMatch(/Player 2: .+\n/);
    const [, file] = /kept in (.+)/.exec(server.printed());
    const game = () => JSON.parse(readFileSync(file)).game;
    const links = server.printed().match(/(?<=^Player \d: ).+/gm);
    return { ...server, file, game, links };
  }
  return { ...app, HOME, launch, start };
}

const says = (page, words) => eventually(() => page.innerText('body')).toContain(words);
const cardOf = (page, position) => page.getByRole('button', { name: `Card ${position + 1},` });

/** Plays a miss and then every pair. The far page is cut off, and later the server is killed. */
async function playMatch(app, look) {
  const env = { ORIGIN: await app.serve(), PORT: await freePort() };
  const server = await app.start(env);
  const url = `http://127.0.0.1:${env.PORT}`;
  const proxy = await proxyTo(url, 60);
  const open = await openChromium();
  const pages = [await open(server.links[0])];
  await says(pages[0], 'Your turn. Player 2 is not connected.');
  pages.push(await open(server.links[1].replace(url, proxy.url)));
  await says(pages[1], 'Waiting for player 1.');
  const pairs = pairsOf(server.game().board);
  const miss = [pairs[0][0], pairs[1][0]];

  const DURING_TURN = {
    async 1() {
      proxy.cut();
      await says(pages[1], 'Reconnecting…');
      await says(pages[0], 'Player 2 has lost the connection.');
      await pages[0].reload();
      await says(pages[0], 'Player 2 has lost the connection.');
      proxy.mend();
    },
    async 2() {
      await server.stop('SIGKILL');
      for (const page of pages)
        await eventually(() => page.innerText('body')).toMatch(/Reconnecting…\s*$/);
      expect((await app.start(env)).links).toEqual(server.links);
    },
  };
  for (const [turn, [first, second]] of [miss, ...pairs].entries()) {
    const { player } = server.game();
    await says(pages[player], 'Your turn.');
    await clickAndSlip(cardOf(pages[player], first));
    await eventually(() =>
      cardOf(pages[1 - player], first).getAttribute('aria-label'),
    ).not.toContain('face down');
    await DURING_TURN[turn]?.();
    // The countdown runs again once a player is back.
    for (const page of pages) await eventually(() => page.innerText('body')).toMatch(/\d s\s*$/);
    await cardOf(pages[player], second).click();
    await eventually(() => server.game().turns.length).toBe(turn + 1);
  }
  expect(server.game().skips).toBeUndefined();
  await look({ pages, server, open });
}

it('plays a whole match between two pages, through a cut connection and a killed server', () =>
  playMatch(followGuide(), async ({ pages, server, open }) => {
    const { scores, turns } = server.game();
    expect(scores).toEqual([150 + turns[0].points, 150]);
    const endings = turns[0].points > 0 ? ['You win!', 'You lose.'] : ['You share', 'You share'];
    for (const [seat, page] of pages.entries()) await says(page, endings[seat]);
    await says(await open(`${server.links[0]}x`), 'This link has no seat');
  }));

it("plays the guide's picture game in the same way, with its words, emoji and image", () => {
  const app = followGuide();
  const [importLine, gameLine] = codeUnder('server', 'Another game').trim().split('\n\n');
  const start = readFileSync(join(app.folder, 'server/start.ts'), 'utf8');
  app.write(
    'server/start.ts',
    start.replace(/^import { createGame.*/m, importLine).replace(/^const game.*/m, gameLine),
  );
  app.write('public/fox.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');
  return playMatch(app, async ({ pages }) => {
    await says(pages[1], 'You win!');
    const shown = await pages[1]
      .getByRole('button')
      .evaluateAll((all) => all.map((each) => each.innerText || each.firstChild.naturalWidth));
    expect(shown.toSorted()).toEqual([7, 7, 'cão', 'dog', '🐙', '🐙']);
  });
});

it('says that two cards are up, that the computer plays and that the game is paused', async () => {
  const app = followGuide();
  const start = readFileSync(join(app.folder, 'server/start.ts'), 'utf8');
  // This bot takes a second, and then fails, which pauses the game.
  const bots = '[null, () => new Promise((_, reject) => setTimeout(reject, 1000))]';
  app.write('server/start.ts', start.replace('hostGame({', `hostGame({ bots: ${bots},`));
  const server = await app.start({ ORIGIN: await app.serve(), PORT: await freePort() });
  const page = await (await openChromium())(server.links[0]);
  await says(page, 'Your turn.');
  await page.evaluate(() => {
    const news = document.querySelector('output');
    window.said = new Set();
    new MutationObserver(() => window.said.add(news.textContent)).observe(news, {
      childList: true,
    });
  });
  for (const position of [0, 1]) await cardOf(page, position).click();
  await eventually(() => page.evaluate('[...said]')).toEqual([
    'Your turn.',
    'Two cards are up.',
    'Waiting for the computer.',
    'The game is paused.',
  ]);
});

it('says the same of an opponent who left before moving, after a reload too', async () => {
  const app = followGuide();
  const server = await app.start({ ORIGIN: await app.serve(), PORT: await freePort() });
  const open = await openChromium();
  const [page, opponent] = [await open(server.links[0]), await open(server.links[1])];
  await eventually(() => page.innerText('output')).toBe('Your turn.');
  await opponent.close();
  await says(page, 'Your turn. Player 2 is not connected.');
  await page.reload();
  await says(page, 'Your turn. Player 2 is not connected.');
  await eventually(() => page.innerText('body')).toMatch(/\d s\s*$/);
});

async function interruptedWithUnsavedCard(app, signal, options) {
  const PORT = await freePort();
  const server = await app.start({ PORT }, options);
  const socket = io(`http://127.0.0.1:${PORT}`, {
    auth: { token: server.links[0].split('token=')[1] },
  });
  onTestFinished(() => socket.close());
  const [{ stamp }] = await once(socket, 'screen');
  mkdirSync(`${server.file}.new`);
  socket.emit('flip', stamp, 4);
  await once(socket, 'screen');
  void server.stop(signal);
  await eventually(server.printed).toContain('stops as soon as the game is saved');
  // As npm passes a signal on. It counts as the first, which is then a second old.
  void server.stop(signal);
  await sleep(1500);
  // The move's save, that of closing, and a later try.
  await eventually(() => server.complaints().split('cannot be written').length).toBeGreaterThan(3);
  return { ...server, PORT };
}

it('says at Ctrl-C why it is waiting, and stops when it has saved, or at a later signal of either kind', async () => {
  const app = followGuide();

  const patient = await interruptedWithUnsavedCard(app, 'SIGINT');
  rmSync(`${patient.file}.new`, { recursive: true });
  expect([await patient.closed, patient.game().revealed]).toEqual([[0, null], [4]]);

  let hasty;
  for (const first of ['SIGINT', 'SIGTERM']) {
    for (const second of ['SIGINT', 'SIGTERM']) {
      hasty = await interruptedWithUnsavedCard(app, first);
      expect([await hasty.stop(second), hasty.game().revealed]).toEqual([[null, second], []]);
    }
  }

  // At the start, the same file is refused, and nothing is waited for.
  const refused = app.launch({ PORT: hasty.PORT });
  expect(await refused.closed).toEqual([1, null]);
  expect(refused.complaints()).toMatch(/^The room file .* cannot be written.*\n$/);
});

it.runIf(CAN_BE_PROCESS_1)(
  "stops at a later signal as a container's first process too",
  async () => {
    const [app, options] = [
      followGuide(),
      { command: `${AS_PROCESS_1} ${COMMAND}`, detached: true },
    ];
    for (const signal of ['SIGTERM', 'SIGINT']) {
      const server = await interruptedWithUnsavedCard(app, 'SIGTERM', options);
      expect(await server.stop(signal)).toEqual([1, null]);
    }
  },
);

it('names both origins and the cure when the page is at another address', async () => {
  const app = followGuide();
  const [address, server] = [await app.serve(), await app.start({ PORT: await freePort() })];
  await (
    await openChromium()
  )(server.links[0].replace('http://localhost:5173', address));
  await eventually(server.complaints).toContain(
    `the origin is http://localhost:5173. If it is yours, set ORIGIN=${new URL(address).origin}`,
  );
});

it('builds with no Node types, also from client.ts alone, and keeps each game outside the app', async () => {
  const app = followGuide();
  expect(app.build()).toContain('built in');
  const files = () => readdirSync(app.folder, { recursive: true });
  const before = files();

  const servers = [
    await app.start({ PORT: await freePort() }),
    await app.start({ PORT: await freePort() }, { node: NODES.at(-1) }),
  ];
  expect(servers.map(({ file }) => file.startsWith(app.HOME))).toEqual([true, true]);
  expect(servers[0].file).not.toBe(servers[1].file);
  expect(files()).toEqual(before);

  for (const [at, signal] of ['SIGTERM', 'SIGINT'].entries()) {
    const game = servers[at].game();
    expect([await servers[at].stop(signal), servers[at].game()]).toEqual([[0, null], game]);
  }

  copyFileSync(join(app.folder, 'server/client.ts'), join(app.folder, 'src/client.ts'));
  rmSync(join(app.folder, 'server'), { recursive: true });
  app.write('src/main.ts', "export { connect } from './client';");
  expect(app.build()).toContain('built in');
});
