// “Many rooms and a database”, followed as it is written in a new app, on a real Postgres.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, inject, onTestFinished } from 'vitest';
import { clientAt, eventually } from './client.js';
import { startPostgres } from './database-server.js';
import { pairsOf, play } from './games.js';
import { codeUnder } from './guides.js';
import { freePort, launchProgram } from './programs.js';
import { envFor, NODES, packagesIn, projectWith } from './project.js';
import { proxyTo } from './proxy.js';

export const PAGE = readFileSync('docs/rooms.md', 'utf8');
export const [, COMMAND] = /run it with `(.+?)`/.exec(PAGE);
const BLOCKS = [...PAGE.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code);

/** Makes the app and its database for the tests of a file. `app.pool` is the tests' own. */
export function useRoomsApp() {
  const app = {
    run,
    write,
    launch,
    start,
    sign,
    stored,
    store,
    storeAllButLastPair,
    lock,
    throughProxy,
  };
  const installed = (name) => createRequire(join(app.folder, 'app.mts'))(name);

  beforeAll(async () => {
    const commands = codeUnder('rooms', 'Setting it up');
    app.folder = projectWith(inject('tarball'), { tools: ['typescript', ...packagesIn(commands)] });
    // `npm init` makes an app that is not of type module.
    const lines = ['npm pkg set type=commonjs', ...commands.trim().split('\n')];
    run(lines.join(' && '));
    app.postgres = await startPostgres();
    const { Pool } = installed('pg');
    app.pool = new Pool({ connectionString: app.postgres.env.DATABASE_URL });
  });
  afterAll(async () => {
    await app.pool?.end();
    app.postgres?.stop();
    rmSync(app.folder, { recursive: true });
  });

  /** Runs a command in the app's folder, and gives what it printed. */
  function run(command) {
    return execSync(command, { cwd: app.folder, env: envFor(NODES[0]), encoding: 'utf8' });
  }

  /** Writes the page's blocks into app.mts, with other code for the last, or with an edit. */
  function write({ ownCode = BLOCKS.at(-1), edit = (code) => code } = {}) {
    writeFileSync(join(app.folder, 'app.mts'), edit([...BLOCKS.slice(0, -1), ownCode].join('\n')));
  }

  function launch({ node = NODES[0], command = COMMAND, env, detached, ...code } = {}) {
    write(code);
    env = { ...envFor(node), ...app.postgres.env, ...env };
    return launchProgram(command, { cwd: app.folder, env, detached });
  }

  async function start({ env, ...options } = {}) {
    const PORT = await freePort();
    const server = launch({ ...options, env: { ...env, PORT } });
    await eventually(() => server.printed() + server.complaints()).toContain('Listening.');
    const url = `http://127.0.0.1:${PORT}`;
    const post = (path, headers) => fetch(url + path, { method: 'POST', headers });

    async function newGame() {
      const tokens = await (await post('/games')).json();
      return { ...JSON.parse(Buffer.from(tokens[0].split('.')[1], 'base64url')), tokens };
    }
    const rematch = async (token) =>
      (await post('/rematch', { Authorization: `Bearer ${token}` })).status;
    return { ...server, url, post, newGame, rematch, sit: (token) => clientAt(url, token) };
  }

  /** A token with any claims, signed with the servers' secret. */
  function sign(claims) {
    const { SignJWT } = installed('jose');
    const key = Buffer.from(app.postgres.env.SECRET);
    return new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(key);
  }

  async function stored(id) {
    const { rows } = await app.pool.query('SELECT game FROM memoria_games WHERE id = $1', [id]);
    return JSON.parse(rows[0].game);
  }

  /** Stores a game, or anything else, past every room. A room that is open does not learn of it. */
  async function store(id, game) {
    await app.pool.query(
      'INSERT INTO memoria_games VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET game = $2',
      [id, JSON.stringify(game)],
    );
  }

  /** Plays a stored game up to its last pair, and gives that pair's positions. */
  async function storeAllButLastPair(id) {
    const dealt = await stored(id);
    const [last, ...others] = pairsOf(dealt.board);
    await store(id, play(dealt, ...others.flat()));
    return last;
  }

  /**
   * Locks a table until `release`, or the test's end. `isWaitedFor` resolves when a query waits, and
   * `isGivenUp` when that query has ended.
   */
  async function lock(table) {
    const client = await app.pool.connect();
    await client.query(`BEGIN; LOCK ${table}`);
    onTestFinished(() => client.release(true));
    const waiting = async () =>
      (await app.pool.query('SELECT virtualtransaction FROM pg_locks WHERE NOT granted')).rows;
    let first;
    return {
      isWaitedFor: () => eventually(async () => ([first] = await waiting())).not.toEqual([]),
      isGivenUp: () => eventually(waiting).not.toContainEqual(first),
      release: () => client.query('COMMIT'),
    };
  }

  /** A bad network in front of the database, and the `env` of a server that is behind it. */
  async function throughProxy() {
    const network = await proxyTo(app.postgres.env.DATABASE_URL, 0);
    return {
      network,
      env: { DATABASE_URL: network.url.replace('http://', 'postgres://postgres@') },
    };
  }

  return app;
}
