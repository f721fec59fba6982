// How the rooms of docs/examples/rooms/postgres.ts find their loss with no save. The timing of the
// checks has properties, in test/properties/watch-rooms.test.ts.
import { describe, expect, it, vi } from 'vitest';
import { keepRooms } from '../../docs/examples/rooms/keep-rooms.js';
import { addGame, openRoom } from '../../docs/examples/rooms/postgres.js';
import { skipTurn } from '../../src/index.js';
import { range } from '../support/games.js';
import { letPromisesRun } from '../support/promises.js';
import {
  database,
  deleteGame,
  ID,
  isClosed,
  LOST,
  move,
  newPool,
  nextCheck,
  open,
  START,
  stored,
  TIMEOUT,
  useEmptyTable,
} from '../support/store.js';

useEmptyTable();

/** A room in a pool of its own, whose queries are noted from now on. */
async function quietRoom() {
  await addGame(database, ID, START);
  const pool = newPool();
  const room = await open(pool);
  pool.query.mockClear();
  return { pool, room };
}

/** Has the pool's next query run at once, and answer only when the returned function is called. */
function holdNextAnswer({ query }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  query.mockImplementationOnce((...parts) => database.query(...parts).finally(() => released));
  return () => (release(), letPromisesRun());
}

describe('a room that makes no save closes at the next check, says so once, and is lost', () => {
  const LOSSES = {
    'opened in another pool': () => open(newPool()).then((room) => room.close()),
    'opened in its own pool': (pool) => open(pool),
    deleted: deleteGame,
    'deleted and added again': () => deleteGame().then(() => addGame(database, ID, START)),
    'gone, though another id has its mark': () =>
      database.query("UPDATE memoria_games SET id = 'b'"),
  };

  it.each(Object.keys(LOSSES))('when its game was %s', async (how) => {
    const { pool, room } = await quietRoom();
    await nextCheck();
    expect(isClosed(room)).toBe(false);
    await LOSSES[how](pool);
    await nextCheck();
    expect(isClosed(room)).toBe(true);
    await room.lost;
    await nextCheck();
    expect(room.reports).toEqual([LOST]);
  });

  it('when a save finds the same loss', async () => {
    const { room } = await quietRoom();
    await deleteGame();
    room.flip(4);
    await nextCheck();
    await room.close();
    expect(room.reports).toEqual([LOST]);
  });

  it('when a save from before the loss answers later, and it then writes nothing more', async () => {
    const { pool, room } = await quietRoom();
    const answerSave = holdNextAnswer(pool);
    await move(room, 2);
    await open(newPool());
    await nextCheck();
    await answerSave();
    await room.close();
    expect([room.reports, await stored()]).toEqual([[LOST], skipTurn(START)]);
    expect(pool.query).toHaveBeenCalledTimes(2);
  });
});

it('one query closes just the rooms that have lost their games, whatever their ids', async () => {
  const odd = [77, '', ' ', 'NULL', 'a,b', '{a}', '"', '\\', 'A', 'a', '🐙'];
  const ids = [...odd, ...range(100).map((at) => `game ${at}`)];
  const [pool, rooms] = [newPool(), []];
  for (const id of ids) {
    await addGame(database, String(id), START);
    rooms.push(await openRoom(pool, id, { onError() {} }));
  }
  for (const half of [0, 1]) {
    for (const [at, id] of ids.entries()) if (at % 2 === half) await openRoom(pool, id);
    pool.query.mockClear();
    await nextCheck();
    expect(rooms.map(isClosed)).toEqual(ids.map((_, at) => at % 2 <= half));
    expect(pool.query).toHaveBeenCalledTimes(1);
  }
});

it('a check that fails closes no room, and reports nothing', async () => {
  const { pool, room } = await quietRoom();
  pool.query.mockRejectedValueOnce(new Error('It is down.'));
  await nextCheck();
  await move(room);
  expect([await stored(), room.reports]).toEqual([skipTurn(START), []]);
});

it('a slow check closes neither a room that has closed since, nor the next room of its game', async () => {
  const { pool, room } = await quietRoom();
  await open(newPool());
  const answerCheck = holdNextAnswer(pool);
  await nextCheck();
  await room.close();
  const next = await open(pool);
  pool.query.mockClear();
  await nextCheck();
  expect(pool.query).not.toHaveBeenCalled();
  await answerCheck();
  await nextCheck();
  expect([isClosed(next), next.reports, room.reports]).toEqual([false, [], []]);
  expect(pool.query).toHaveBeenCalledTimes(1);
});

it('a room is not asked about before it has taken its game', async () => {
  const { pool } = await quietRoom();
  await addGame(database, 'other', START);
  pool.query
    .mockImplementationOnce((...parts) => database.query(...parts))
    .mockImplementationOnce((...parts) => nextCheck().then(() => database.query(...parts)));
  expect(isClosed(await openRoom(pool, 'other'))).toBe(false);
});

describe('no query and no timer is left', () => {
  const ENDINGS = {
    'a room has closed': (pool) => open(pool).then((room) => room.close()),
    'a room has lost its game': (pool) => open(pool).then(deleteGame).then(nextCheck),
    'an opening has failed': (pool) => {
      pool.query.mockImplementationOnce((...parts) => database.query(...parts));
      pool.query.mockRejectedValueOnce(TIMEOUT);
      return expect(openRoom(pool, ID)).rejects.toBe(TIMEOUT);
    },
    'a keeper has closed': async (pool) => {
      const keeper = keepRooms((id) => openRoom(pool, id));
      await keeper.use(ID, nextCheck);
      await keeper.close();
    },
  };

  it.each(Object.keys(ENDINGS))('once %s', async (ending) => {
    await addGame(database, ID, START);
    const pool = newPool();
    await ENDINGS[ending](pool);
    pool.query.mockClear();
    await nextCheck();
    expect([pool.query.mock.calls, vi.getTimerCount()]).toEqual([[], 0]);
  });
});
