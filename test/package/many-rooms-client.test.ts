// What the server guide promises of its client, against the server of “Many rooms and a database”.
// The app's own code here looks each token up in the database.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { clientAt, eventually, playerAt } from '../support/client.js';
import { fresh, pairsOf, play } from '../support/games.js';
import { proxyTo } from '../support/proxy.js';
import { useRoomsApp } from '../support/rooms-app.js';

const app = useRoomsApp();
const ownCode = readFileSync('test/package/room/own-code.ts', 'utf8');
const start = (options) => app.start({ ownCode, ...options });

async function tokenFor(id, seat, token = randomUUID()) {
  await app.pool.query('INSERT INTO seats VALUES ($1, $2)', [token, JSON.stringify({ id, seat })]);
  return token;
}

async function newGame(game = fresh(), id = randomUUID()) {
  await app.store(id, game);
  return { id, tokens: await Promise.all(game.scores.map((_, seat) => tokenFor(id, seat))) };
}

it('refuses a token with no seat, and never says first that it is connected', async () => {
  const { complaints, sit } = await start();
  for (const token of ['guess', '', 'a\0b', undefined, ['a'], { length: 1 }]) {
    const stranger = sit(token);
    await stranger.is('refused');
    expect(stranger.statuses).toEqual(['refused']);
  }
  expect(complaints()).toBe('');
});

it('refuses a seat or a game that is not there or is damaged, prints why, and lives', async () => {
  const { complaints, sit } = await start();
  const { tokens } = await newGame(fresh(), 'real');
  await app.store('damaged', { ...fresh(), scores: [50, 0] });
  for (const [id, seat, cause] of [
    ['nothing', 0, '"nothing" has no game'],
    ['a\0b', 0, '"a\\u0000b" is not text'],
    ['damaged', 0, '"damaged" cannot be read'],
    ['real', 2, '"real" has no seat 2'],
    ['real', -1, '"real" has no seat -1'],
    ['real', '0', '"real" has no seat "0"'],
  ]) {
    const stranger = sit(await tokenFor(id, seat));
    await eventually(() => stranger.statuses).toEqual(['refused']);
    await eventually(complaints).toContain(cause);
  }
  await sit(tokens[0]).sees({ seat: 0 });
});

it("seats the players of 77 and of '77' in one room", async () => {
  const { sit } = await start();
  const [token] = (await newGame(fresh(), '77')).tokens;
  const players = [sit(token), sit(await tokenFor(77, 1))];
  for (const player of players) await player.sees({ present: [true, true] });
});

it('refuses a seat that a rematch has left out', async () => {
  const rematcher = "process.on('SIGUSR2', () => rematch('three'));";
  const { sit, stop } = await start({ ownCode: rematcher + ownCode });
  const game = fresh({ players: 3 });
  const { tokens } = await newGame(play(game, ...pairsOf(game.board).flat()), 'three');
  const players = tokens.map(sit);
  await players[0].sees({ present: [true, true, true] });
  void stop('SIGUSR2');
  await players[1].sees({ result: null, scores: [0, 0] });
  await eventually(() => players[2].statuses).toEqual(['connected', 'refused']);
});

it('keeps trying while the lookup rejects, whatever with', async () => {
  const { network, env } = await app.throughProxy();
  const { complaints, sit } = await start({ env });
  const { tokens } = await newGame();
  network.cut();
  const [player, unlucky] = [sit(tokens[0]), sit('rejects')];
  await eventually(() => complaints().split('The lookup has failed').length).toBeGreaterThan(2);
  network.mend();
  await player.sees({ seat: 0 });
  expect([player.statuses, unlucky.statuses]).toEqual([
    ['reconnecting', 'connected'],
    ['reconnecting'],
  ]);
});

it('plays a click that was made while reconnecting, after a slow lookup or a failed one', async () => {
  const { complaints, url } = await start();
  const [{ tokens }, proxy] = [await newGame(), await proxyTo(url, 0)];
  const player = playerAt(proxy.url, tokens[0]);
  await player.sees({ seat: 0 });
  for (const [position, wait] of [
    [4, () => sleep(300)],
    [5, () => eventually(complaints).toContain('timeout')],
  ]) {
    proxy.cut();
    await player.is('reconnecting');
    player.flip(position);
    const lock = await app.lock('seats');
    proxy.mend();
    await lock.isWaitedFor();
    await wait();
    expect(player.statuses.at(-1)).toBe('reconnecting');
    await lock.release();
    await player.sees({ revealed: expect.arrayContaining([position]) });
  }
});

it('notices a silent link, with pings that take ten seconds at most, and comes back', async () => {
  const { url } = await start();
  const handshake = await (await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).text();
  const { pingInterval, pingTimeout } = JSON.parse(handshake.slice(1));
  expect(pingInterval + pingTimeout).toBeLessThanOrEqual(10_000);

  const [{ tokens }, proxy] = [await newGame(), await proxyTo(url, 0)];
  const [player, opponent] = [clientAt(proxy.url, tokens[0]), clientAt(url, tokens[1])];
  await player.sees({ present: [true, true] });
  expect(player.secondsLeft()).toBeGreaterThan(0);
  proxy.silence();
  await player.is('reconnecting');
  await opponent.sees({ present: [false, true] });
  proxy.cut();
  proxy.mend();
  await opponent.sees({ present: [true, true] });
});

it('takes a token of 2 kB, ignores a bad message, and closes the link of one over 10 kB', async () => {
  const { url } = await start();
  const token = await tokenFor((await newGame()).id, 0, 'long'.repeat(500));
  const socket = io(url, { auth: { token }, reconnection: false });
  onTestFinished(() => socket.close());
  const [{ stamp }] = await once(socket, 'screen');
  socket.emit('flip', stamp, { at: 4 }).emit('other').emit('flip', stamp, 5);
  expect(await once(socket, 'screen')).toMatchObject([{ revealed: [5] }]);
  socket.emit('flip', 'x'.repeat(10_000));
  await eventually(() => socket.connected).toBe(false);
});

it('gives no seat to a link that closes while its room opens', async () => {
  const { printed, sit } = await start();
  const [{ tokens }, lock] = [await newGame(), await app.lock('memoria_games')];
  const hasty = sit(tokens[0]);
  await lock.isWaitedFor();
  hasty.close();
  await eventually(printed).toContain('A link has closed.');
  await lock.release();
  await sit(tokens[1]).sees({ present: [false, true] });
});

it('drops a room once its players have gone', async () => {
  const edit = (code) => code.replace('30_000 }))', '30_000 }), { idleMs: 0 })');
  const { sit } = await start({ edit });
  const [token] = (await newGame()).tokens;
  // In one room, a go has one stamp.
  const stamps = new Set();
  await eventually(async () => {
    const player = sit(token);
    await player.sees({ seat: 0 });
    player.close();
    return stamps.add(player.screens[0].stamp).size;
  }).toBe(2);
});
