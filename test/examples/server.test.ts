import { createGame } from 'memoria-de-baralho';
import { expect, it, onTestFinished } from 'vitest';
import { hostGame } from '../../docs/examples/server.js';
import { BOARD } from '../support/games.js';

/** Hosts a game, and returns a client for each seat, and one for a stranger. */
async function host(reviewMs) {
  const { server, tokens } = await hostGame({ game: createGame({ board: BOARD }), reviewMs });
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
  for (const [turn, couple] of [
    [0, 2],
    [0, 1],
    [2, 3],
    [4, 5],
    [6, 7],
    [8, 9],
    [10, 11],
  ].entries()) {
    const [mover, watcher] = [clients[turn % 2], clients[1 - (turn % 2)]];
    for (const [shown, position] of couple.entries()) {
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
