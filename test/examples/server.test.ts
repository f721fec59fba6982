import { createGame, reveal } from 'memoria-de-baralho';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hostGame } from '../../docs/examples/server.js';
import { BOARD } from '../support/games.js';

/** Hosts a game, and returns a client for each seat, and one for a stranger. */
async function host(reviewMs, options) {
  const { server, tokens } = await hostGame({
    game: createGame({ board: BOARD }),
    reviewMs,
    ...options,
  });
  onTestFinished(() => server.close());
  const { address, port } = server.address();
  expect(address).toBe('127.0.0.1');
  return [...tokens, 'guess'].map((token) => async (path, move) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: move === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: typeof move === 'string' ? move : JSON.stringify(move),
    });
    const body = await response.json();
    // Apart from the deck, which is public, any response names just the cards that are face up.
    const up = [...(body.revealed ?? []), ...(body.matched ?? [])].sort((a, b) => a - b);
    const named = JSON.stringify(body, (key, part) => (key === 'deck' ? [] : part)).match(
      /\b[cope][ajqk]\b/g,
    );
    expect(named ?? []).toEqual(up.map((position) => BOARD[position]));
    return { status: response.status, ...body };
  });
}

it('lets two clients play a whole game on views alone', async () => {
  const clients = await host(0);
  for (const [turn, cards] of [
    [0, 2],
    [0, 1],
    [2, 3],
    [4, 5],
    [6, 7],
    [8, 9],
    [10, 11],
  ].entries()) {
    const [mover, watcher] = [clients[turn % 2], clients[1 - (turn % 2)]];
    for (const [shown, position] of cards.entries()) {
      expect(await mover('/reveal', { step: 3 * turn + shown, position })).toMatchObject({
        status: 200,
      });
    }
    await expect
      .poll(async () => (await watcher('/view')).step, { timeout: 30_000 })
      .toBe(3 * turn + 3);
  }
  expect((await clients[1]('/view')).result).toMatchObject({ winner: 0, scores: [180, 150] });
});

it('refuses bad requests, and the game stands', async () => {
  const [first, second, stranger] = await host(60_000);
  const table = await first('/reveal', { step: 0, position: 0 });
  const refusals = [
    [stranger, { step: 1, position: 1 }, 401, 'unknown-player'],
    [second, { step: 1, position: 1 }, 403, 'not-your-turn'],
    [first, { step: 0, position: 1 }, 409, 'stale-step'],
    [first, '{"step":1,', 400, 'malformed'],
    [first, 'null', 400, 'malformed'],
    [first, { position: 1 }, 400, 'malformed'],
    [first, { step: 1, position: 1, padding: 'x'.repeat(5000) }, 413, 'too-large'],
    [first, { step: 1, position: '1' }, 422, 'invalid-position'],
    [first, { step: 1, position: 0 }, 422, 'already-revealed'],
  ];
  for (const [client, move, status, error] of refusals) {
    expect(await client('/reveal', move)).toEqual({ status, error });
  }
  expect(await first('/game')).toEqual({ status: 404, error: 'not-found' });
  expect(await second('/view')).toEqual(table);
});

it('takes only one of two moves sent for the same step', async () => {
  const [first] = await host(60_000);
  const answers = await Promise.all(
    [0, 1].map((position) => first('/reveal', { step: 0, position })),
  );
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
});

describe('with a fake clock', () => {
  function useFakeClock() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
  }

  it('skips the turn of a player who waits too long, until the game is over', async () => {
    useFakeClock();
    const [first] = await host(100, { turnMs: 1000 });
    vi.advanceTimersByTime(1000);
    expect(await first('/view')).toMatchObject({ player: 1, turnsPlayed: 1 });
    vi.advanceTimersByTime(20_000);
    expect(await first('/view')).toMatchObject({ phase: 'over', turnsPlayed: 10, scores: [0, 0] });
  });

  it('cancels the timer on each move, so it never takes time from a later turn', async () => {
    useFakeClock();
    const [first] = await host(100, { turnMs: 1000 });
    for (const step of [0, 1]) {
      vi.advanceTimersByTime(999);
      expect(await first('/reveal', { step, position: step })).toMatchObject({ status: 200 });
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
