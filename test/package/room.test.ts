// Rooms whose store, link or bot fails, each in a process of its own and on the real clock.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { NODES, projectWith } from '../support/project.js';

// `node:sqlite`, Supabase and Keyv need Node 22 or later.
const NEWER_NODES = NODES.filter(
  (node) => parseInt(execFileSync(node, ['-p', 'process.versions.node'])) >= 22,
);

let app;
beforeAll(() => {
  app = projectWith(inject('tarball'));
  cpSync('test/package/room', app, { recursive: true });
});
afterAll(() => rmSync(app, { recursive: true }));

const run = (words, { node = NODES[0], cwd = app } = {}) =>
  spawnSync(node, words, { cwd, encoding: 'utf8', timeout: 120_000 });
const toScript = (code) => transformSync(code, { loader: 'ts' }).code;

describe.each(['save', 'send', 'listener', 'bot'])('when a %s', (part) => {
  it.each(['throws', 'rejects'])('%s, the process prints it and lives', (how) => {
    const stderr = expect.stringContaining(`Error: The ${part} is down.`);
    const lived = { status: 0, stdout: 'board-cleared\n', stderr };
    expect(run(['failures.js', part, how])).toMatchObject(lived);
    const died = { status: 1, stdout: '', stderr };
    expect(run(['failures.js', part, how, 'rethrow'])).toMatchObject(died);
  });
});

it("the guide's first example, with a save added, plays a match through an outage and loses no move", () => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync('docs/server.md', 'utf8'));
  const code = `
    import { playMatch } from './match.js';
    let [isDown, stored] = [false];
    async function save(game) {
      if (isDown) throw new Error('The store is down.');
      stored = game;
    }
    ${example.replace('turnMs:', 'save, turnMs:').replace(
      'leave();',
      // The example has shown a card, so the match starts again. The outage outlasts it.
      `room.load(createGame());
      isDown = true;
      await playMatch(room);
      setTimeout(() => (isDown = false), 500);
      leave();`,
    )}
    console.log(stored.phase, stored.turns.length, stored === room.getGame());`;
  writeFileSync(join(app, 'first.js'), toScript(code));
  expect(run(['first.js'])).toMatchObject({
    status: 0,
    stdout: 'over 7 true\n',
    stderr: expect.stringContaining('The store is down.'),
  });
});

describe.skipIf(NEWER_NODES.length === 0)('with a real store', () => {
  it.each(NEWER_NODES)(
    'two rooms play on while SQLite is locked, and are stored whole, on %s',
    (node) => {
      const { status, stdout, stderr } = run(['sqlite.js'], { node });
      expect([status, stderr]).toEqual([0, expect.stringContaining('database is locked')]);
      const { results, whileLocked, storedWhileLocked, stored, played } = JSON.parse(stdout);
      expect(results).toMatchObject(Array(4).fill({ reason: 'board-cleared' }));
      expect([whileLocked, ...storedWhileLocked.map(({ phase }) => phase === 'over')]).toEqual([
        'waiting',
        false,
        false,
      ]);
      expect(stored).toEqual(played);
      expect(stored.map(({ turns }) => turns.length)).toEqual([7, 7]);
    },
  );

  it("the guide's advice on Supabase and on Keyv 5 and 6 loses no move", () => {
    const node = NEWER_NODES.at(-1);
    const tools = ['@supabase/supabase-js', 'keyv', 'keyv5'];
    const cwd = projectWith(inject('tarball'), { tools, app: 'app-on-newer-node', node });
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    cpSync('test/package/room/clients.ts', join(cwd, 'clients.ts'));
    const flags = '--strict --skipLibCheck --module nodenext --target es2022'.split(' ');
    const tsc = resolve('node_modules/typescript/bin/tsc');
    expect(run([tsc, ...flags, 'clients.ts'], { cwd })).toMatchObject({ stdout: '', status: 0 });
    const { status, stdout } = run(['clients.js'], { node, cwd });
    expect([status, ...stdout.trim().split('\n')]).toEqual([
      0,
      'Supabase, down: resolves, 4',
      'Supabase, no row: resolves, 4',
      'Supabase, the query itself: resolves, 4',
      'Keyv 5: resolves, 4',
      'Keyv 5 with a listener: resolves, 4',
      'Keyv: rejects, 4',
      'Keyv with a listener: resolves, 4',
    ]);
  });
});
