// The program that the blocks of “Many rooms and a database” make, with the page's own last block.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { eventually } from '../support/client.js';
import { pairsOf } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { NODES } from '../support/project.js';
import { useRoomsApp } from '../support/rooms-app.js';
import { openChromium, viteApp } from '../support/vite.js';

const app = useRoomsApp();

it('compiles under strict', () => {
  app.write();
  const flags = '--strict --noEmit --module nodenext --target es2022'.split(' ');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const options = { cwd: app.folder, encoding: 'utf8' };
  const run = spawnSync(NODES[0], [tsc, ...flags, 'app.mts'], options);
  expect(run).toMatchObject({ stdout: '', status: 0 });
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

it('deals words for three, in a rematch too, when only deal is changed', async () => {
  const words = "createConcentration({ faces: [['dog', 'cão']], players: 3 })";
  const edit = (code) =>
    code.replace('createGame()', words).replace('{ createGame,', '{ createConcentration,');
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
  const [{ url }, open] = [await app.start({ env: { ORIGIN } }), await openChromium()];
  const newGameFrom = async (address) =>
    (await open(address)).evaluate(
      async (url) => (await fetch(`${url}/games`, { method: 'POST' })).json(),
      url,
    );
  const [token] = await newGameFrom(ORIGIN);
  const page = await open(`${ORIGIN}#url=${url}&token=${token}`);
  await eventually(() => page.innerText('output')).toContain('Your turn.');

  await expect(newGameFrom(elsewhere)).rejects.toThrow('Failed to fetch');
  const stranger = await open(`${elsewhere}#url=${url}&token=${token}`);
  await eventually(() => stranger.innerText('output')).toBe('Reconnecting…');
});

it('refuses a token that was altered, or signed with another secret', async () => {
  const [own, other] = [await app.start(), await app.start({ env: { SECRET: 'another' } })];
  const [first, second] = (await own.newGame()).tokens.map((token) => token.split('.'));
  const altered = [first[0], second[1], first[2]].join('.');
  for (const token of [altered, (await other.newGame()).tokens[0], '']) {
    await own.sit(token).is('refused');
    expect(await own.rematch(token)).toBe(403);
  }
  expect(own.complaints()).toBe('');
});

it.each([
  [{ SECRET: '' }, 'Set SECRET'],
  [{ ORIGIN: 'localhost:5173' }, 'ORIGIN must start with http(s)://'],
])('does not start with %j, and says why', async (env, cause) => {
  const { closed, complaints } = app.launch({ env });
  expect([await closed, complaints()]).toEqual([[1, null], expect.stringContaining(cause)]);
});

it('lives when the database goes, and seats a player who came meanwhile once it is back', async () => {
  const { network, env } = await app.throughProxy();
  const { tokens } = await (await app.start()).newGame();
  const { complaints, post, rematch, sit } = await app.start({ env });
  network.cut();
  // No query is running, so this is the pool's own error.
  await eventually(complaints).toBe('Connection terminated unexpectedly\n');
  const player = sit(tokens[0]);
  await player.is('reconnecting');
  expect(await rematch(tokens[0])).toBe(204);
  const failure = await post('/games');
  expect([failure.status, await failure.text()]).toEqual([500, expect.not.stringMatching(/\.mts/)]);
  network.mend();
  await player.sees({ present: [true, false] });
  expect(player.statuses).toEqual(['reconnecting', 'connected']);
});
