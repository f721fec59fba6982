import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, reveal, undo } from 'memoria-de-baralho';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hostGame } from '../../docs/examples/server.js';
import { clientOf } from '../support/client.js';
import { BOARD } from '../support/games.js';

/** Hosts a game, and returns a client for each seat, one for a stranger, and the controller. */
async function host(reviewMs, options) {
  const game = createGame({ board: BOARD });
  const { server, tokens, controller } = await hostGame({ game, reviewMs, ...options });
  onTestFinished(() => server.close());
  const { address, port } = server.address();
  expect(address).toBe('127.0.0.1');
  return [...[...tokens, 'guess'].map((token) => clientOf(port, token)), controller];
}

it('lets two clients play a whole game on snapshots alone', async () => {
  const clients = await host(0);
  const turns = [
    [0, 2],
    [0, 1],
    [2, 3],
    [4, 5],
    [6, 7],
    [8, 9],
    [10, 11],
  ];
  for (const [turn, cards] of turns.entries()) {
    const [mover, watcher] = [clients[turn % 2], clients[1 - (turn % 2)]];
    for (const position of cards) expect(await mover.show(position)).toMatchObject({ status: 200 });
    await expect
      .poll(async () => (await watcher('/view')).step, { timeout: 30_000 })
      .toBe(3 * turn + 3);
  }
  expect((await clients[1]('/view')).result).toMatchObject({ winner: 0, scores: [180, 150] });
});

it('refuses bad requests, and the game stands', async () => {
  const [first, second, stranger] = await host(60_000);
  const old = await first('/view');
  const answer = await first.show(0);
  const { stamp } = answer;
  const refusals = [
    [stranger, { stamp, position: 1 }, 401, 'unknown-player'],
    [second, { stamp, position: 1 }, 403, 'not-your-turn'],
    [first, { stamp: old.stamp, position: 1 }, 409, 'stale-stamp'],
    [first, '{"stamp":', 400, 'malformed'],
    [first, 'null', 400, 'malformed'],
    [first, { position: 1 }, 400, 'malformed'],
    [first, { stamp, position: 1, padding: 'x'.repeat(5000) }, 413, 'too-large'],
    [first, { stamp, position: '1' }, 422, 'not-flippable'],
    [first, { stamp, position: 0 }, 422, 'not-flippable'],
  ];
  for (const [client, move, status, error] of refusals) {
    expect(await client('/reveal', move)).toEqual({ status, error });
  }
  expect(await first('/game')).toEqual({ status: 404, error: 'not-found' });
  expect(await second('/view')).toMatchObject({ stamp, revealed: [0], seat: 1 });
});

it('takes only one of two moves sent for the same snapshot', async () => {
  const [first] = await host(60_000);
  const { stamp } = await first('/view');
  const answers = await Promise.all(
    [0, 1].map((position) => first('/reveal', { stamp, position })),
  );
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
});

it.each([
  ['an undo', undo],
  ['a rematch', () => createGame({ board: BOARD })],
])('refuses a move from before %s, although the step is the same again', async (_, next) => {
  const [first, , , controller] = await host(60_000);
  const { stamp, step } = await first('/view');
  await first.show(0);
  controller.load(next(controller.getGame()));
  expect((await first('/view')).step).toBe(step);
  expect(await first('/reveal', { stamp, position: 0 })).toMatchObject({ status: 409 });
});

it('refuses a turnMs of 30 days, which no timer can hold', async () => {
  await expect(hostGame({ turnMs: 30 * 86_400_000 })).rejects.toMatchObject({
    code: 'invalid-option',
  });
});

function useFakeClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
}

describe('with a fake clock', () => {
  /** Hosts a game in which both players have been heard from. */
  async function hostBoth(options) {
    useFakeClock();
    const seats = await host(100, { turnMs: 1000, ...options });
    for (const client of seats.slice(0, 2)) await client('/view');
    return seats;
  }

  it('times no turn out until every seat has been heard from, nor in a rematch', async () => {
    useFakeClock();
    const [first, second, stranger, controller] = await host(100, { turnMs: 1000 });
    for (let games = 0; games < 2; games++) {
      vi.advanceTimersByTime(60_000);
      const { stamp } = await first('/view');
      await stranger('/view');
      vi.advanceTimersByTime(60_000);
      const now = Date.now();
      expect(await second('/view')).toMatchObject({ step: 0, stamp, now, deadline: now + 1000 });
      vi.advanceTimersByTime(1000);
      expect(await first('/view')).toMatchObject({ player: 1, turnsPlayed: 1, seat: 0 });
      controller.load(createGame({ board: BOARD }));
    }
  });

  it('counts a seat that was given to a bot as present, until it is taken back', async () => {
    useFakeClock();
    const [first, , , controller] = await host(100, { turnMs: 1000 });
    const deadlineWith = async (bots) => {
      controller.configure({ bots });
      return (await first('/view')).deadline;
    };
    const bot = ({ legalMoves }) => legalMoves[0];
    expect(await deadlineWith([null, bot])).toBe(Date.now() + 1000);
    expect(await deadlineWith([])).toBeNull();
    await deadlineWith([null, bot]);
    vi.advanceTimersByTime(1000);
    expect(await first('/view')).toMatchObject({ turnsPlayed: 1, waitingFor: 'bot' });
  });

  it('keeps a turnMs that its controller was given later', async () => {
    const [first, , , controller] = await hostBoth();
    controller.configure({ turnMs: 7000 });
    expect((await first.show(0)).deadline).toBe(Date.now() + 7000);
  });

  it('waits for no seat that the game has lost', async () => {
    const [first, , , , controller] = await hostBoth({
      game: createGame({ board: BOARD, players: 3 }),
    });
    controller.load(reveal(createGame({ board: BOARD }), 0));
    expect((await first('/view')).deadline).toBe(Date.now() + 1000);
  });

  it.each([5, null])(
    'pauses a deserted game of %s turns, until a player resumes it',
    async (turnsPerPlayer) => {
      const [first, second] = await hostBoth({
        game: createGame({ board: BOARD, turnsPerPlayer }),
      });
      vi.advanceTimersByTime(60_000);
      expect(await first('/view')).toMatchObject({ paused: true, turnsPlayed: 2 });
      expect(await second('/resume', '')).toMatchObject({ paused: false });
      expect(await first.show(0)).toMatchObject({ revealed: [0], paused: false });
      vi.advanceTimersByTime(60_000);
      expect(await first('/view')).toMatchObject({ paused: true, turnsPlayed: 4 });
    },
  );

  it('never lets the timer of one turn take time from a later one', async () => {
    const [first] = await hostBoth();
    for (const position of [0, 1]) {
      vi.advanceTimersByTime(499);
      expect(await first.show(position)).toMatchObject({ status: 200 });
    }
    vi.advanceTimersByTime(100 + 999);
    expect(await first('/view')).toMatchObject({ player: 1, step: 3, scores: [50, 0] });
    vi.advanceTimersByTime(1);
    expect(await first('/view')).toMatchObject({ player: 0, step: 4 });
  });

  it('ends the turn of a game that it was given in review', async () => {
    useFakeClock();
    const [first] = await host(100, { game: reveal(reveal(createGame({ board: BOARD }), 0), 1) });
    vi.advanceTimersByTime(100);
    expect(await first('/view')).toMatchObject({ phase: 'first', scores: [50, 0] });
  });
});

describe('its file', () => {
  const inReview = reveal(reveal(createGame({ board: BOARD }), 0), 1);

  function newFile() {
    const folder = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-room-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return join(folder, 'room.json');
  }

  it('may fail to be written: the error is reported, and the game and the saving go on', async () => {
    useFakeClock();
    const [file, onError] = [newFile(), vi.fn()];
    const [first, second] = await host(100, { file, onError });
    mkdirSync(`${file}.new`);
    for (const position of [0, 1])
      expect(await first.show(position)).toMatchObject({ status: 200 });
    vi.advanceTimersByTime(100);
    expect(onError.mock.calls).toMatchObject(Array(3).fill([{ code: 'EISDIR' }]));
    rmSync(`${file}.new`, { recursive: true });
    await second.show(2);
    expect(JSON.parse(readFileSync(file)).game).toMatchObject({ scores: [50, 0], revealed: [2] });
  });

  it('is refused at the start if it cannot be written', async () => {
    const file = join(newFile(), 'room.json');
    await expect(hostGame({ file })).rejects.toMatchObject({
      code: 'invalid-option',
      message: expect.stringContaining(`${file} cannot be written. ENOENT`),
    });
  });

  it('is written again on closing, if the last move could not be saved', async () => {
    const [file, onError] = [newFile(), vi.fn()];
    const { server, controller } = await hostGame({ file, onError });
    mkdirSync(`${file}.new`);
    controller.flip(4);
    rmSync(`${file}.new`, { recursive: true });
    server.close();
    expect(onError).toHaveBeenCalledOnce();
    expect(JSON.parse(readFileSync(file)).game.revealed).toEqual([4]);
  });

  it('reports a save that fails on closing too, and the server closes', async () => {
    const [file, onError] = [newFile(), vi.fn()];
    const { server, controller } = await hostGame({ file, onError });
    mkdirSync(`${file}.new`);
    controller.flip(4);
    await once(server.close(), 'close');
    expect(onError).toHaveBeenCalledTimes(2);
  });

  /** Starts a server on the file, and gives the seat that each of its tokens is let into. */
  async function reopen(file) {
    const { server, tokens, controller } = await hostGame({ file });
    const seatOf = async (token) => (await clientOf(server.address().port, token)('/view')).seat;
    const seats = await Promise.all(tokens.map(seatOf));
    server.close();
    return { game: controller.getGame(), tokens, seats };
  }

  it.each([
    [1, [0]],
    [3, [0, 1, 2]],
  ])('opens after a rematch for %d, with the same token for each seat', async (players, seats) => {
    const [file, game] = [newFile(), createGame({ board: BOARD, players })];
    const { server, tokens, controller } = await hostGame({ file });
    const [first] = tokens;
    controller.load(game);
    server.close();
    expect(await reopen(file)).toEqual({ game, tokens, seats });
    expect(tokens[0]).toBe(first);
  });

  it.each([
    [1, ['a'], [0]],
    [3, ['a', 'b', expect.any(String)], [0, 1, 2]],
  ])('opens as 0.4.0 left it after a rematch for %d', async (players, tokens, seats) => {
    const [file, game] = [newFile(), createGame({ board: BOARD, players })];
    writeFileSync(file, JSON.stringify({ game, tokens: ['a', 'b'] }));
    const opened = await reopen(file);
    expect(opened).toEqual({ game, tokens, seats });
    expect(await reopen(file)).toEqual(opened);
    expect(JSON.parse(readFileSync(file)).tokens.slice(0, 2)).toEqual(['a', 'b']);
  });

  it.each([
    '',
    '{"game":',
    'null',
    '{"game":{}}',
    JSON.stringify({ game: inReview, tokens: [null, null] }),
  ])('is named in the error if it cannot be read, and is left as it is: case %#', async (text) => {
    const file = newFile();
    writeFileSync(file, text);
    await expect(hostGame({ file })).rejects.toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining(file),
    });
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it('is not written after server.close(), though a connection lingers', async () => {
    useFakeClock();
    const file = newFile();
    const { server } = await hostGame({ game: inReview, file });
    const socket = connect(server.address().port, '127.0.0.1').on('error', () => {});
    socket.write('GET /view HTTP/1.1\r\n');
    await once(server, 'connection');
    server.close();
    writeFileSync(file, "a new process's save");
    vi.advanceTimersByTime(600_000);
    expect(readFileSync(file, 'utf8')).toBe("a new process's save");
    await once(server, 'close');
  });

  it('is not played on if the server cannot listen', async () => {
    useFakeClock();
    const [file, text] = [newFile(), JSON.stringify({ game: inReview, tokens: ['a', 'b'] })];
    writeFileSync(file, text);
    await expect(hostGame({ file, port: NaN })).rejects.toThrow(RangeError);
    vi.advanceTimersByTime(600_000);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });
});

describe('its headers', () => {
  async function ask(options, init) {
    const { server, tokens } = await hostGame(options);
    onTestFinished(() => server.close());
    return fetch(`http://127.0.0.1:${server.address().port}/view`, init(tokens[0]));
  }

  it('name the scheme in a 401, and allow no other origin by default', async () => {
    const { status, headers } = await ask({}, () => ({}));
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
    expect(headers.has('access-control-allow-origin')).toBe(false);
  });

  it.each(['bearer', 'BEARER'])('may spell the scheme %s', async (scheme) => {
    const withToken = (token) => ({ headers: { authorization: `${scheme} ${token}` } });
    expect((await ask({}, withToken)).status).toBe(200);
  });

  it('let a page at the given origin send its token', async () => {
    const origin = 'http://localhost:5173';
    const { ok, headers } = await ask({ origin }, () => ({ method: 'OPTIONS' }));
    expect([ok, headers.get('access-control-allow-origin')]).toEqual([true, origin]);
    expect(headers.get('access-control-allow-headers')).toContain('authorization');
  });
});
