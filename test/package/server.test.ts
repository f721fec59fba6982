import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from 'memoria-de-baralho';
import { expect, inject, it, onTestFinished } from 'vitest';
import { clientOf } from '../support/client.js';
import { BOARD } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { envFor, NODES, projectWith } from '../support/project.js';

/** An app with the files that the guide's first section names, and `"type"` in its package.json. */
function appOf(type) {
  const app = projectWith(inject('tarball'));
  onTestFinished(() => rmSync(app, { recursive: true }));
  writeFileSync(join(app, 'package.json'), JSON.stringify({ type }));
  const [, section] = readFileSync('docs/server.md', 'utf8').split('\n## ');
  for (const name of section.match(/(?<=`)[\w-]+\.ts(?=`)/g)) {
    copyFileSync(join(app, 'node_modules/memoria-de-baralho/docs/examples', name), join(app, name));
  }
  return app;
}

/** Runs the guide's command, and makes a client from each line that it prints. */
async function start(app, node) {
  const env = { ...envFor(node), PORT: 0 };
  const options = { cwd: app, env, shell: true, detached: true };
  const child = spawn(codeUnder('server', 'Starting it'), options);
  const closed = once(child, 'close');
  const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
  const players = [...`${printed}`.matchAll(/^Player \d: url http:.+:(\d+) token (.+)$/gm)];
  let isRunning = true;
  async function stop(signal) {
    if (isRunning) process.kill(-child.pid, signal);
    isRunning = false;
    await closed;
  }
  onTestFinished(() => stop('SIGKILL'));
  return { stop, players, clients: players.map(([, port, token]) => clientOf(port, token)) };
}

it.each([
  ['commonjs', NODES[0]],
  ['module', NODES.at(-1)],
])("the guide's command starts the server in an app of type %s, on %s", async (type, node) => {
  const { clients, stop } = await start(appOf(type), node);
  expect(await Promise.all(clients.map((client) => client('/view')))).toMatchObject([
    { status: 200, seat: 0 },
    { status: 200, seat: 1 },
  ]);
  await stop('SIGINT');
  await expect(clients[0]('/view')).rejects.toThrow('fetch failed');
});

it('the server goes on in mid-turn after it is killed, with the same tokens and no old stamp', async () => {
  const app = appOf('module');
  const room = { game: createGame({ board: BOARD }), tokens: [] };
  writeFileSync(join(app, 'room.json'), JSON.stringify(room));
  const killed = await start(app, NODES[0]);
  const [before] = killed.clients;
  const stamps = [(await before('/view')).stamp, (await before.show(0)).stamp];
  await killed.stop('SIGKILL');

  const [[, port]] = (await start(app, NODES[0])).players;
  const after = clientOf(port, killed.players[0][2]);
  expect(await after('/view')).toMatchObject({ phase: 'second', revealed: [0] });
  for (const stamp of stamps) {
    expect(await after('/reveal', { stamp, position: 1 })).toMatchObject({ status: 409 });
  }
  await after.show(1);
  const scores = async () => (await after('/view')).scores;
  await expect.poll(scores, { timeout: 30_000 }).toEqual([50, 0]);
});
