// One game in docs/examples/rooms/postgres.ts, on PGlite, which is Postgres in this process.
import { PGlite } from '@electric-sql/pglite';
import { afterAll, afterEach, beforeEach, expect, vi } from 'vitest';
import { createTable, openRoom } from '../../docs/examples/rooms/postgres.js';
import { restoreGame, skipTurn } from '../../src/index.js';
import { fresh } from './games.js';
import { letPromisesRun } from './promises.js';

export const database = new PGlite();
export const ID = "Ana's game";
export const START = fresh({ turnsPerPlayer: null });
export const TIMEOUT = new Error('Query read timeout');

export async function clear() {
  await database.query('DROP TABLE IF EXISTS memoria_games');
}

/** Gives each test of a file an empty table. A check for lost games runs only at `nextCheck`. */
export function useEmptyTable() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
  afterEach(() => void vi.useRealTimers());
  beforeEach(() => clear().then(() => createTable(database)));
  afterAll(() => database.close());
}

export async function stored() {
  const { rows } = await database.query('SELECT game FROM memoria_games WHERE id = $1', [ID]);
  return restoreGame(rows[0].game);
}

export const deleteGame = () => database.query('DELETE FROM memoria_games');

/** Waits for the query that is running, and for what its answer sets off. */
const answered = () => database.query('SELECT 1').then(letPromisesRun);

/** Lets two seconds pass, and waits for the check that they bring. */
export function nextCheck() {
  vi.advanceTimersByTime(2000);
  return answered();
}

/** A pool of its own on the database, which notes its queries. */
export const newPool = () => ({ query: vi.fn((...parts) => database.query(...parts)) });

/** A room that has closed is paused, and these tests pause no other. */
export const isClosed = (room) => room.getSnapshot().paused;

export async function move(room, count = 1) {
  for (let moves = 0; moves < count; moves++) {
    // A room that has closed would report a `load`.
    if (!isClosed(room)) room.load(skipTurn(room.getGame()));
    await answered();
  }
}

/** Calls again after a timeout, as a player's next visit would. */
export const retried = (call) =>
  call().catch((error) => (error === TIMEOUT ? retried(call) : Promise.reject(error)));

/** A room, and what it has reported apart from timeouts. */
export async function open(pool, openIn = openRoom) {
  const reports = [];
  const onError = (error) => error === TIMEOUT || reports.push(error.message);
  return { ...(await retried(() => openIn(pool, ID, { onError }))), reports };
}

export const LOST = expect.stringContaining(`"${ID}" was opened by another room`);
