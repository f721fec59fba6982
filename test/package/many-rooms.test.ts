// The program that the blocks of “Many rooms and a database” make, with the page's own last block.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { eventually } from '../support/client.js';
import { flip, fresh, pairsOf, play, range } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { NODES } from '../support/project.js';
import { PAGE, useRoomsApp } from '../support/rooms-app.js';
import { openChromium, viteApp } from '../support/vite.js';

const app = useRoomsApp();

/** A new game that no room has opened, and its tokens. */
async function storedGame() {
  const id = randomUUID();
  await app.store(id, fresh());
  return { id, tokens: await Promise.all([0, 1].map((seat) => app.sign({ id, seat }))) };
}

it('compiles under strict', () => {
  app.write();
  const flags = '--strict --noEmit --module nodenext --target es2022'.split(' ');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const options = { cwd: app.folder, encoding: 'utf8' };
  const run = spawnSync(NODES[0], [tsc, ...flags, 'app.mts'], options);
  expect(run).toMatchObject({ stdout: '', status: 0 });
});

it('compiles with the settings of tsc --init', () => {
  app.write();
  onTestFinished(() => void app.run('rm tsconfig.json'));
  app.run('npx tsc --init');
  expect(app.run('npx tsc --noEmit || echo It failed.')).toBe('');
});

it('runs in an app that stays CommonJS', async () => {
  app.run('npm pkg set type=commonjs');
  onTestFinished(() => void app.run('npm pkg set type=module'));
  const { newGame, sit } = await app.start();
  await sit((await newGame()).tokens[0]).sees({ seat: 0 });
});

it.each([...new Set([NODES[0], NODES.at(-1)])])(
  'plays a game through a reload and a restart, and then one rematch, on %s',
  async (node) => {
    const dealer = await app.start({ node });
    const { id, tokens } = await dealer.newGame();
    await dealer.stop('SIGTERM');
    const last = await app.storeAllButLastPair(id);

    const first = await app.start({ node });
    const [opponent, player] = tokens.map(first.sit);
    await player.sees({ present: [true, true], flippable: last });
    player.flip(last[0]);
    await player.sees({ revealed: [last[0]] });
    player.close();
    await opponent.sees({ present: [true, false] });
    await first.rematch(tokens[0]);
    await first.sit(tokens[1]).sees({ revealed: [last[0]] });
    expect([await first.stop('SIGTERM'), first.complaints()]).toEqual([[0, null], '']);

    const second = await app.start({ node });
    const back = second.sit(tokens[1]);
    await back.sees({ revealed: [last[0]] });
    back.flip(last[1]);
    await back.sees({ result: { scores: [150, 150] } });
    expect(await second.rematch(tokens[1])).toBe(204);
    await back.sees({ result: null, turnsPlayed: 0 });
    await eventually(() => app.stored(id)).toMatchObject({ phase: 'first', turns: [] });
    const { board } = await app.stored(id);
    await second.rematch(tokens[0]);
    expect([await second.stop('SIGINT'), second.complaints()]).toEqual([[0, null], '']);
    expect((await app.stored(id)).board).toEqual(board);
  },
);

describe('a game whose last pair is up', () => {
  const edit = (code) =>
    `${code.replace('turnMs: 30_000', 'reviewMs: 600_000')}
    app.post('/result/:id', async ({ params }, to) => to.json({ is: await readResult(params.id) }));`;

  async function inLastReview() {
    const server = await app.start({ edit });
    const resultOf = async (id) => (await (await server.post(`/result/${id}`)).json()).is;
    const { id, tokens } = await storedGame();
    const last = await app.storeAllButLastPair(id);
    const players = tokens.map(server.sit);
    await players[1].sees({ present: [true, true], flippable: last });
    expect(await resultOf(id)).toBe(null);
    last.forEach(players[1].flip);
    await eventually(() => app.stored(id)).toMatchObject({ phase: 'review', scores: [150, 100] });
    return { ...server, id, tokens, players, resultOf };
  }

  it('is read as finished, with that turn scored, though its players have left', async () => {
    const { id, players, resultOf } = await inLastReview();
    for (const player of players) player.close();
    expect(await resultOf(id)).toMatchObject({ reason: 'board-cleared', scores: [150, 150] });

    await app.store('over', play(fresh(), ...range(12)));
    await app.store('under way', flip(fresh(), 0, 1));
    expect(await Promise.all(['over', 'under way', 'unknown'].map(resultOf))).toEqual([
      expect.objectContaining({ scores: [150, 150] }),
      null,
      undefined,
    ]);
  });

  it('gets its rematch once they have left, and not while they watch', async () => {
    const { id, tokens, players, rematch, sit } = await inLastReview();
    expect(await rematch(tokens[0])).toBe(204);
    players.push(sit(tokens[0]));
    await players[2].sees({ waitingFor: 'review' });
    for (const player of players) player.close();
    await eventually(() => rematch(tokens[0]).then(() => app.stored(id))).toMatchObject({
      turns: [],
    });
  });
});

const dealing = (options) => (code) =>
  code
    .replace('createGame()', `createConcentration(${JSON.stringify(options)})`)
    .replace('{ createGame,', '{ createConcentration,');

it('ends a picture game that has a turn limit, when a tab is left open', async () => {
  const withLimit = dealing({ faces: ['a', 'b'], turnsPerPlayer: 3 });
  const { newGame, sit } = await app.start({
    edit: (code) => withLimit(code).replace('30_000', '20'),
  });
  const { id, tokens } = await newGame();
  tokens.forEach(sit);
  await eventually(() => app.stored(id)).toMatchObject({ phase: 'over', skips: { length: 6 } });
});

it('deals words for three, in a rematch too, when only deal is changed', async () => {
  const edit = dealing({ faces: [['dog', 'cão']], players: 3 });
  const { newGame, rematch, sit } = await app.start({ edit });
  const { id, tokens } = await newGame();
  const [player] = tokens.map(sit);
  await player.sees({ present: [true, true, true] });
  pairsOf((await app.stored(id)).board)[0].forEach(player.flip);
  await player.sees({ result: { scores: [1, 0, 0] } });
  await rematch(tokens[2]);
  await eventually(() => app.stored(id)).toMatchObject({ turns: [] });
  expect((await app.stored(id)).faces.toSorted()).toEqual(['cão', 'dog']);
});

it("lets the server recipe's page at ORIGIN start a game and play it, and no other page", async () => {
  const site = viteApp('vanilla-ts', codeUnder('server', 'Setting it up'));
  site.write('src/main.ts', codeUnder('server', 'Setting it up', 1));
  const [ORIGIN, elsewhere] = [await site.serve(), await site.serve()];
  const [{ printed, url }, open] = [await app.start({ env: { ORIGIN } }), await openChromium()];
  const newGameFrom = async (address) =>
    (await open(address)).evaluate(
      async (url) => (await fetch(`${url}/games`, { method: 'POST' })).json(),
      url,
    );
  const [token] = await newGameFrom(ORIGIN);
  const [, afterHash] = /open `http:\/\/localhost:5173(#.+?)`/.exec(PAGE);
  const link = afterHash.replace('8080', new URL(url).port).replace('TOKEN', token);
  const page = await open(ORIGIN + link);
  await eventually(() => page.innerText('output')).toContain('Your turn.');

  await expect(newGameFrom(elsewhere)).rejects.toThrow('Failed to fetch');
  const stranger = await open(elsewhere + link);
  await eventually(() => stranger.innerText('output')).toBe('Reconnecting…');
  expect(printed().split('\n')[0]).toMatch(new RegExp(`${new URL(ORIGIN).origin}\\b.*ORIGIN`));
});

it('refuses a token that was altered, or signed with another secret', async () => {
  // These 16 letters are 32 bytes.
  const [own, other] = [await app.start(), await app.start({ env: { SECRET: 'é'.repeat(16) } })];
  const [first, second] = (await own.newGame()).tokens.map((token) => token.split('.'));
  const altered = [first[0], second[1], first[2]].join('.');
  for (const token of [altered, (await other.newGame()).tokens[0], '']) {
    await own.sit(token).is('refused');
    expect(await own.rematch(token)).toBe(403);
  }
  expect(own.complaints()).toBe('');
});

it('refuses a token that is well signed and names no seat', async () => {
  const { complaints, newGame, rematch, sit } = await app.start();
  const { id } = await newGame();
  expect(await rematch(await app.sign({ id, seat: 1 }))).toBe(204);
  const wrongSeats = [undefined, null, '0', 0.5, -1].map((seat) => ({ id, seat }));
  for (const claims of [{ sub: 'ana' }, { seat: 0 }, { id: [id], seat: 0 }, ...wrongSeats]) {
    const token = await app.sign(claims);
    await sit(token).is('refused');
    expect(await rematch(token)).toBe(403);
  }
  expect(complaints()).toBe('');
});

it('answers a rematch with an error while the table is locked, or when the game is gone', async () => {
  const { id, tokens } = await storedGame();
  const [{ complaints, rematch }, lock] = [await app.start(), await app.lock('memoria_games')];
  expect(await rematch(tokens[0])).toBe(500);
  await lock.release();
  await app.pool.query('DELETE FROM memoria_games WHERE id = $1', [id]);
  expect(await rematch(tokens[0])).toBe(500);
  await eventually(complaints).toMatch(/statement timeout[^]*has no game/);
  // In a CommonJS app on Node 20, tsx puts a file's source in each of its stack frames.
  expect(complaints()).not.toContain('data:text');
});

it.each([
  [{ SECRET: undefined }, 'Set SECRET'],
  [{ SECRET: '' }, 'Set SECRET'],
  [{ SECRET: 'x'.repeat(31) }, 'Error: Set SECRET to 32 bytes or more'],
  [{ ORIGIN: 'localhost:5173' }, 'ORIGIN must start with http(s)://'],
])('does not start with %j, and says why', async (env, cause) => {
  const { closed, complaints } = app.launch({ env });
  expect([await closed, complaints()]).toEqual([[1, null], expect.stringContaining(cause)]);
});

it('lives when the database goes, and seats a player who came meanwhile once it is back', async () => {
  const { network, env } = await app.throughProxy();
  const { tokens } = await storedGame();
  const { complaints, post, rematch, sit } = await app.start({ env });
  network.cut();
  // No query is running, so this is the pool's own error.
  await eventually(complaints).toBe('Connection terminated unexpectedly\n');
  const player = sit(tokens[0]);
  await player.is('reconnecting');
  expect(await rematch(tokens[0])).toBe(500);
  const failure = await post('/games');
  expect([failure.status, await failure.text()]).toEqual([500, expect.not.stringMatching(/\.mts/)]);
  network.mend();
  await player.sees({ present: [true, false] });
  expect(player.statuses).toEqual(['reconnecting', 'connected']);
});
