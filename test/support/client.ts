import { expect, onTestFinished } from 'vitest';
import { connect } from '../../docs/examples/server/client.js';
import { BOARD } from './games.js';

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });

/** Apart from the deck, which is public, a screen must name just the cards of `BOARD` that are up. */
function expectNoSecret(screen) {
  const up = [...screen.revealed, ...screen.matched].sort((a, b) => a - b);
  const text = JSON.stringify(screen, (key, part) => (key === 'deck' ? [] : part));
  const hasFaces = screen.rules.points.suit === 0;
  expect(text.match(/"[cope][2-7jqka]"/g) ?? []).toEqual(
    hasFaces ? [] : up.map((at) => `"${BOARD[at]}"`),
  );
}

/** The server recipe's client, with every screen and status that it has been given. */
export function clientAt(url, token) {
  const [screens, statuses] = [[], []];
  const client = connect(
    url,
    token,
    (screen) => screens.push(screen),
    (status) => statuses.push(status),
  );
  onTestFinished(client.close);
  return {
    ...client,
    screens,
    statuses,
    sees: (fields) => eventually(() => screens.at(-1)).toMatchObject(fields),
    is: (status) => eventually(() => statuses.at(-1)).toBe(status),
  };
}

/** A client of a game on `BOARD`. The test fails if any of its screens names a hidden card. */
export function playerAt(url, token) {
  const player = clientAt(url, token);
  onTestFinished(() => player.screens.forEach(expectNoSecret));
  return player;
}
