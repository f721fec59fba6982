// The server recipe and its client, on loopback. A bad network is in test/slow/network.test.ts.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { hostGame } from '../../docs/examples/server/server.js';
import { eventually, playerAt } from '../support/client.js';
import { BOARD, fresh, pairsOf } from '../support/games.js';
import { host, newFile } from '../support/host.js';
import { proxyTo } from '../support/proxy.js';

async function hostWithPlayers(options) {
  const hosted = await host(options);
  const players = hosted.tokens.map((token) => playerAt(hosted.url, token));
  for (const [seat, player] of players.entries()) await player.sees({ seat });
  return { ...hosted, players };
}

it('lets two clients play a whole game on loopback, on snapshots alone', async () => {
  const { players, url } = await hostWithPlayers({ reviewMs: 0 });
  for (const [turn, cards] of [[0, 2], ...pairsOf(BOARD)].entries()) {
    await players[turn % 2].sees({ turnsPlayed: turn });
    cards.forEach(players[turn % 2].flip);
  }
  await players[1].sees({ result: { winner: 0, scores: [180, 150] } });
  expect(players[1].statuses).toEqual(['connected']);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
});

it.each(['guess', '', undefined, ['a'], { length: 1 }])(
  'refuses the token %j, and sends it nothing',
  async (token) => {
    const stranger = playerAt((await host()).url, token);
    stranger.flip(0);
    await stranger.is('refused');
    expect([stranger.screens, stranger.statuses]).toEqual([[], ['refused']]);
  },
);

it('refuses a seat that a rematch has left out, and seats one that it has added', async () => {
  const { controller, players, tokens, url } = await hostWithPlayers();
  controller.load(fresh({ players: 1 }));
  await players[1].is('refused');
  expect(players[1].screens.at(-1).scores).toHaveLength(2);
  controller.load(fresh({ players: 3 }));
  await playerAt(url, tokens[2]).sees({ seat: 2, scores: [0, 0, 0] });
});

it('lets no malformed or oversized message change the game, or stop another player', async () => {
  const { controller, players, tokens, url } = await hostWithPlayers();
  const { stamp } = players[0].screens.at(-1);
  const socket = io(url, {
    auth: { token: tokens[0] },
    transports: ['websocket'],
    reconnection: false,
  });
  await once(socket, 'screen');
  for (const message of [
    ['flip'],
    ['flip', null, 0],
    ['flip', [stamp], 0],
    ...['0', -1, 0.5, null, {}, [0], Buffer.alloc(1), () => {}].map((position) => [
      'flip',
      stamp,
      position,
    ]),
    ['error', 'a message with the name of an event of Node'],
    ['load', {}],
    ['flip', stamp, 0, 'x'.repeat(2000)],
  ]) {
    socket.emit(...message);
  }
  await once(socket, 'disconnect');
  expect(controller.getSnapshot().step).toBe(0);
  players[0].flip(4);
  await players[1].sees({ revealed: [4] });
  expect(players.map(({ statuses }) => statuses)).toEqual([['connected'], ['connected']]);
});

it('closes the connection of a packet that cannot be decoded, and no other', async () => {
  const { players, tokens, url } = await hostWithPlayers();
  const socket = io(url, { auth: { token: tokens[0] }, reconnection: false });
  await once(socket, 'screen');
  socket.io.engine.write('no packet');
  await once(socket, 'disconnect');
  players[0].flip(4);
  await players[1].sees({ revealed: [4] });
});

it('tells a client nothing more once it has closed, and stops the clock when both have', async () => {
  const { controller, players } = await hostWithPlayers();
  expect(controller.getSnapshot().deadline).not.toBeNull();
  for (const { close } of players) close();
  await eventually(() => controller.getSnapshot().deadline).toBeNull();
  expect(players[0].statuses).toEqual(['connected']);
});

it.each([46_000, -46_000])(
  "counts down from 30 when the client's clock is %d ms off",
  async (skew) => {
    const { tokens, url } = await host({ bots: [null, () => 0] });
    const start = Date.now();
    let time = start;
    // The server and the client share a process, so the clock tells them apart by who is asking.
    vi.spyOn(Date, 'now').mockImplementation(
      () => time + (/server.client\.ts/.test(new Error().stack) ? skew : 0),
    );
    onTestFinished(() => vi.restoreAllMocks());
    const player = playerAt(url, tokens[0]);
    expect(player.secondsLeft()).toBeNull();
    await player.sees({ now: start });
    const counts = [0, 10_500, 31_000].map((ms) => ((time = start + ms), player.secondsLeft()));
    expect(counts).toEqual([30, 20, 0]);
  },
);

it.each([
  [undefined, null],
  ['http://localhost:5173', 'http://localhost:5173'],
  ['http://localhost:5173/', 'http://localhost:5173'],
  ['HTTP://LocalHost:5173/game/index.html', 'http://localhost:5173'],
])('with the origin %s, allows %s', async (origin, allowed) => {
  const { url } = await host({ origin });
  const { headers } = await fetch(`${url}/socket.io/?EIO=4&transport=polling`);
  expect(headers.get('access-control-allow-origin')).toBe(allowed);
});

/** Whether a WebSocket with a good token gets in, from a page at this origin. */
async function connectsFrom({ url, tokens }, origin) {
  const extraHeaders = origin ? { origin } : {};
  const socket = io(url, { auth: { token: tokens[0] }, transports: ['websocket'], extraHeaders });
  onTestFinished(() => socket.close());
  return new Promise((resolve) =>
    socket.on('screen', () => resolve(true)).on('connect_error', () => resolve(false)),
  );
}

it("refuses another page's WebSocket, and names both origins and the cure, once", async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const hosted = await host({ origin: 'http://localhost:5173' });
  const other = 'http://127.0.0.1:5173';
  const outcomes = [];
  for (const origin of [undefined, 'http://localhost:5173', other, other, 'http://a\x9b2J'])
    outcomes.push(await connectsFrom(hosted, origin));
  expect(outcomes).toEqual([true, true, false, false, false]);
  expect(log.mock.calls).toEqual([
    [
      `A page at ${other} was refused, as the origin is http://localhost:5173. If it is yours, set ORIGIN=${other}`,
    ],
    [expect.stringMatching(/^[ -~]+$/)],
  ]);
  expect(await connectsFrom(await host(), other)).toBe(false);
});

it("counts down only in a person's turn, and not while the server is down", async () => {
  const { close, controller, players } = await hostWithPlayers();
  await players[0].sees({ present: [true, true] });
  expect(players[0].secondsLeft()).toBeGreaterThan(0);
  [0, 2].forEach(players[0].flip);
  await players[0].sees({ waitingFor: 'review', deadline: expect.any(Number) });
  expect(players[0].secondsLeft()).toBeNull();
  controller.load(fresh());
  await players[0].sees({ waitingFor: 'person' });
  await close();
  await players[0].is('reconnecting');
  expect(players[0].secondsLeft()).toBeNull();
});

it('refuses an origin with no scheme, which would block every page', async () => {
  await expect(hostGame({ origin: 'localhost:5173' })).rejects.toMatchObject({
    code: 'invalid-option',
  });
});

it('does not touch the file of a server that has its port', async () => {
  const file = newFile();
  const { port } = new URL((await host()).url);
  await expect(hostGame({ file, port: Number(port) })).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
  expect(() => readFileSync(file)).toThrow('ENOENT');
});

it('frees its port when it closes though a request lingers, and when its file is refused', async () => {
  const { close, url } = await host();
  const port = Number(new URL(url).port);
  const lingering = connect(port, '127.0.0.1').on('error', () => {});
  await new Promise((resolve) => lingering.write('GET / HTTP/1.1\r\n', resolve));
  await close();
  await expect(hostGame({ port, file: `${newFile()}/room.json` })).rejects.toThrow(
    'cannot be written',
  );
  expect((await host({ port })).url).toBe(url);
});

it('closes with no wait, though a WebSocket has gone silent', async () => {
  const { close, tokens, url } = await host();
  const proxy = await proxyTo(url, 0);
  const options = { auth: { token: tokens[0] }, transports: ['websocket'], reconnection: false };
  const socket = io(proxy.url, options);
  onTestFinished(() => socket.close());
  await once(socket, 'screen');
  proxy.silence();
  // No timer fires from here on, so a close that waited for one would never end.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await expect(close()).resolves.toBeUndefined();
});
