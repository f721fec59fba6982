// “Many rooms and a database”, followed as it is written in a new app. Its `pg` talks to PGlite over
// loopback, through a proxy that can be cut.
import { execSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { clientAt, eventually } from '../support/client.js';
import { pairsOf, play } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { launchProgram } from '../support/programs.js';
import { envFor, NODES, packagesIn, projectWith } from '../support/project.js';
import { proxyTo } from '../support/proxy.js';

const [, COMMAND] = /run it with `(.+?)`/.exec(readFileSync('docs/rooms.md', 'utf8'));
const database = new PGlite();

let app;
beforeAll(() => {
  const commands = codeUnder('rooms', 'Setting it up');
  app = projectWith(inject('tarball'), { tools: packagesIn(commands) });
  // `npm init` makes an app that is not of type module.
  const lines = ['npm pkg set type=commonjs', ...commands.trim().split('\n')];
  execSync(lines.join(' && '), { cwd: app, env: envFor(NODES[0]) });
  const blocks = ['Starting', 'A connection', 'A rematch', 'Shutting down'].map((heading) =>
    codeUnder('rooms', heading),
  );
  const ownCode = readFileSync('test/package/room/own-code.ts', 'utf8');
  writeFileSync(join(app, 'app.mts'), [...blocks, ownCode].join('\n'));
});
afterAll(() => database.close().then(() => rmSync(app, { recursive: true })));

async function stored(id) {
  const { rows } = await database.query('SELECT game FROM memoria_games WHERE id = $1', [id]);
  return JSON.parse(rows[0].game);
}

async function start(node = NODES[0]) {
  const postgres = new PGLiteSocketServer({ db: database, port: 0, maxConnections: 100 });
  await postgres.start();
  onTestFinished(() => postgres.stop());
  const network = await proxyTo(`http://${postgres.getServerConn()}`, 0);
  const DATABASE_URL = network.url.replace('http://', 'postgres://postgres@');
  const server = launchProgram(COMMAND, { cwd: app, env: { ...envFor(node), DATABASE_URL } });
  await eventually(() => server.printed() + server.complaints()).toMatch(/"port":\d+/);
  const url = `http://127.0.0.1:${JSON.parse(server.printed()).port}`;
  const ask = async (path) => (await fetch(`${url}/${path}`)).text();
  const sit = (id, seat) => clientAt(url, `${id} ${seat}`);
  return { ...server, network, sit, newGame: () => ask(''), rematch: ask };
}

it('compiles under strict', () => {
  const flags = '--strict --noEmit --module nodenext --target es2022'.split(' ');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const run = spawnSync(NODES[0], [tsc, ...flags, 'app.mts'], { cwd: app, encoding: 'utf8' });
  expect(run).toMatchObject({ stdout: '', status: 0 });
});

it.each([...new Set([NODES[0], NODES.at(-1)])])(
  'plays a game through a reload and a restart, and then one rematch, on %s',
  async (node) => {
    const first = await start(node);
    const id = await first.newGame();
    const dealt = await stored(id);
    const pairs = pairsOf(dealt.board);
    const [last, lastButOne] = [pairs.pop(), pairs.pop()];
    const before = play(dealt, ...pairs.flat(), ...lastButOne);
    await database.query('UPDATE memoria_games SET game = $2 WHERE id = $1', [
      id,
      JSON.stringify(before),
    ]);

    const [player, opponent] = [first.sit(id, 1), first.sit(id, 0)];
    await player.sees({ present: [true, true], flippable: last });
    player.flip(last[0]);
    await player.sees({ revealed: [last[0]] });
    player.close();
    await opponent.sees({ present: [true, false] });
    await first.rematch(id);
    await first.sit(id, 1).sees({ revealed: [last[0]] });
    expect([await first.stop('SIGTERM'), first.complaints()]).toEqual([[0, null], '']);

    const second = await start(node);
    const back = second.sit(id, 1);
    await back.sees({ revealed: [last[0]] });
    back.flip(last[1]);
    await back.sees({ result: { scores: [150, 150] } });
    await second.rematch(id);
    await back.sees({ result: null, turnsPlayed: 0 });
    await eventually(() => stored(id)).toMatchObject({ phase: 'first', turns: [] });
    const { board } = await stored(id);
    await second.rematch(id);
    expect([await second.stop('SIGINT'), second.complaints()]).toEqual([[0, null], '']);
    expect((await stored(id)).board).toEqual(board);
  },
);

it('gives no seat and no lasting task to a link that closes while its room opens', async () => {
  const { newGame, printed, sit } = await start();
  const id = await newGame();
  await database.runExclusive(async () => {
    const hasty = sit(id, 0);
    await eventually(printed).toContain('Seat 0 has come.');
    hasty.close();
    await eventually(printed).toContain('Seat 0 has gone.');
    expect(printed()).not.toContain('is served');
  });
  await eventually(printed).toContain('Seat 0 is served.');
  await sit(id, 1).sees({ present: [false, true] });
});

it('refuses an unknown game or seat, prints why, and lives', async () => {
  const { complaints, newGame, rematch, sit } = await start();
  const id = await newGame();
  for (const stranger of [sit('nothing', 0), sit(id, 2)]) await stranger.is('refused');
  await rematch('none');
  for (const cause of ['"nothing" has no game', 'seat must be', '"none" has no game'])
    await eventually(complaints).toContain(cause);
  await sit(id, 0).sees({ seat: 0 });
});

it('lives when the database goes, and seats a player who came meanwhile once it is back', async () => {
  const { complaints, network, newGame, printed, rematch, sit } = await start();
  const id = await newGame();
  network.cut();
  // No query is running, so this is the pool's own error.
  await eventually(complaints).toBe('Connection terminated unexpectedly\n');
  const player = sit(id, 0);
  await player.is('reconnecting');
  await eventually(printed).toContain('Seat 0 is served.');
  await rematch(id);
  network.mend();
  await player.sees({ present: [true, false] });
});

/** A server that is told to stop while its database is silent, and has a card to save. */
async function stoppedWithUnsavedCard(signal) {
  const server = await start();
  const id = await server.newGame();
  const player = server.sit(id, 0);
  await player.sees({ seat: 0 });
  server.network.silence();
  player.flip(4);
  await player.sees({ revealed: [4] });
  void server.stop(signal);
  await eventually(server.complaints).toContain('Query read timeout');
  return { ...server, id, player };
}

it('lets the players go only when their games are stored, and seats no other', async () => {
  const { closed, complaints, id, network, player, sit } = await stoppedWithUnsavedCard('SIGTERM');
  const late = sit(id, 1);
  await late.is('reconnecting');
  await eventually(complaints).toContain('connection timeout');
  expect([player.statuses.at(-1), late.screens]).toEqual(['connected', []]);
  network.mend();
  expect([await closed, (await stored(id)).revealed]).toEqual([[0, null], [4]]);
  await player.is('reconnecting');
});

it.each([
  ['SIGTERM', 'SIGINT'],
  ['SIGINT', 'SIGTERM'],
])('waits after %s, and ends at once at %s', async (first, second) => {
  const { stop } = await stoppedWithUnsavedCard(first);
  expect(await stop(second)).toEqual([null, second]);
});
