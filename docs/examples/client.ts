import type { Answer } from './server.js';

export interface Client {
  readonly flip: (position: number) => Promise<void>;
  readonly resume: () => Promise<void>;
  /** The countdown of the running wait, by the server's clock. */
  readonly secondsLeft: () => number | null;
  readonly close: () => void;
}

/** Aborts some work that takes too long. Safari has `AbortSignal.timeout` only from version 16. */
function within(ms: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), ms);
  return work(limit.signal).finally(() => clearTimeout(timer));
}

export function connect(url: string, token: string, draw: (answer: Answer) => void): Client {
  let answer: Answer | undefined;
  let clockOffset = 0;
  let queue = Promise.resolve();
  let isOpen = true;

  async function request(signal: AbortSignal, path: string, position?: number): Promise<void> {
    const response = await fetch(url + path, {
      headers: { authorization: `Bearer ${token}` },
      signal,
      ...(path !== '/view' && {
        method: 'POST',
        body: JSON.stringify({ stamp: answer?.stamp, position }),
      }),
    });
    // These refuse a click at the wrong time or on the wrong card, which changes nothing.
    if ([403, 409, 422].includes(response.status)) return;
    if (!response.ok) throw new Error(await response.text());
    answer = (await response.json()) as Answer;
    clockOffset = answer.now - Date.now();
    if (isOpen) draw(answer);
  }

  /** Requests go one at a time, so a second quick click has the stamp that the first brought back. */
  function send(path: string, position?: number): Promise<void> {
    return (queue = queue
      .then(() => within(5000, (signal) => request(signal, path, position)))
      .catch(console.error));
  }

  function poll(): void {
    if (isOpen) void send('/view').then(() => setTimeout(poll, 500));
  }

  poll();
  return {
    flip: (position) => send('/reveal', position),
    resume: () => send('/resume'),
    secondsLeft: () =>
      answer?.deadline
        ? Math.max(0, Math.ceil((answer.deadline - clockOffset - Date.now()) / 1000))
        : null,
    close: () => void (isOpen = false),
  };
}
