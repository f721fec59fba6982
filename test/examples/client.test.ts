import { createGame } from 'memoria-de-baralho';
import { expect, it, onTestFinished, vi } from 'vitest';
import { connect } from '../../docs/examples/client.js';
import { hostGame } from '../../docs/examples/server.js';
import { BOARD } from '../support/games.js';

/** Hosts a game, and connects both seats. Each client has the `answer` that it last drew. */
async function connectBoth() {
  const { server, tokens } = await hostGame({
    game: createGame({ board: BOARD }),
    reviewMs: 60_000,
  });
  const clients = tokens.map((token) => {
    const url = `http://127.0.0.1:${server.address().port}`;
    const client = { ...connect(url, token, (answer) => (client.answer = answer)) };
    return client;
  });
  onTestFinished(() => {
    for (const each of [...clients, server]) each.close();
    vi.restoreAllMocks();
  });
  return clients;
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

it('shows both of two quick clicks, ignores a third, and tells each client its seat', async () => {
  const [first, second] = await connectBoth();
  await Promise.all([0, 1, 2].map(first.flip));
  expect(first.answer).toMatchObject({ seat: 0, revealed: [0, 1] });
  await eventually(() => second.answer).toMatchObject({ seat: 1, revealed: [0, 1] });
});

it.each([46_000, -46_000])(
  "counts down from 30 when the server's clock is %d ms off",
  async (skew) => {
    const now = Date.now();
    vi.spyOn(Date, 'now').mockReturnValue(now);
    const realFetch = fetch;
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
      const answer = await (await realFetch(...request)).json();
      const deadline = answer.deadline && answer.deadline + skew;
      return Response.json({ ...answer, now: answer.now + skew, deadline });
    });
    const [first] = await connectBoth();
    await eventually(first.secondsLeft).toBe(30);
    Date.now.mockReturnValue(now + 31_000);
    expect(first.secondsLeft()).toBe(0);
  },
);

it('gives a request up after five seconds and goes on, with no AbortSignal.timeout', async () => {
  vi.useFakeTimers();
  vi.spyOn(AbortSignal, 'timeout', 'get').mockReturnValue(undefined);
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  vi.spyOn(globalThis, 'fetch')
    .mockImplementation(async () => Response.json({ step: 7 }))
    .mockImplementationOnce(
      (_, { signal }) => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))),
    );
  const draw = vi.fn();
  const client = connect('', 'token', draw);
  onTestFinished(() => {
    client.close();
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
  await vi.advanceTimersByTimeAsync(5600);
  expect(logged.mock.calls).toMatchObject([[{ name: 'AbortError' }]]);
  expect(draw.mock.calls).toEqual([[{ step: 7 }]]);
});
