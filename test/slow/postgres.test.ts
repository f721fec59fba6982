// How docs/examples/rooms/postgres.ts adds, opens and saves a game.
import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { keepRooms } from '../../docs/examples/rooms/keep-rooms.js';
import { addGame, createTable, openRoom } from '../../docs/examples/rooms/postgres.js';
import { createConcentration, skipTurn, view } from '../../src/index.js';
import { SOLO } from '../support/controllers.js';
import { range } from '../support/games.js';
import { watchConsole } from '../support/rooms.js';
import {
  clear,
  database,
  deleteGame,
  ID,
  LOST,
  move,
  newPool,
  open,
  retried,
  START,
  stored,
  TIMEOUT,
  useEmptyTable,
} from '../support/store.js';

useEmptyTable();

/**
 * Plays a story on an empty database, again and again. Each of its queries in turn fails at once, and
 * lands just before each later query in turn, or after the last. `check` runs once it has landed.
 */
async function withEachQueryLate(story) {
  async function play(failing, landing) {
    let [count, late] = [0];
    async function query(...parts) {
      const number = count++;
      if (number === failing) throw ((late = parts), TIMEOUT);
      // PGlite runs its queries in the order in which they are made.
      const landed = number === landing && database.query(...late);
      return (await Promise.all([landed, database.query(...parts)]))[1];
    }
    await clear();
    await retried(() => createTable({ query }));
    const check = await story({ query });
    if (late && landing >= count) await database.query(...late);
    await check();
    return count;
  }
  const queries = await play();
  expect(queries).toBeGreaterThan(3);
  for (const failing of range(queries)) {
    let landing = failing + 1;
    while (landing < (await play(failing, landing))) landing++;
  }
}

/** An `addGame` that has timed out may have stored its game, so the next try may be refused. */
const ensureGame = (pool) =>
  retried(() => addGame(pool, ID, START)).catch(({ message }) =>
    expect(message).toContain('already has a game'),
  );

describe('a query that lands late changes nothing that matters', () => {
  it('each room opens the game that the last one closed with, and stores all its moves', () =>
    withEachQueryLate(async (pool) => {
      await ensureGame(pool);
      let latest = START;
      for (const moves of [3, 0, 1, 2]) {
        const room = await open(pool);
        expect(room.getGame()).toEqual(latest);
        await move(room, moves);
        await room.close();
        latest = room.getGame();
        expect([await stored(), room.reports]).toEqual([latest, []]);
      }
      return async () => expect((await stored()).skips).toHaveLength(6);
    }));

  it('an opening that failed takes nothing from a room that has saved since', async () => {
    await addGame(database, ID, START);
    const [room, query] = [await open(database), vi.fn().mockRejectedValue(TIMEOUT)];
    query.mockImplementationOnce((...parts) => database.query(...parts));
    await expect(openRoom({ query }, ID)).rejects.toBe(TIMEOUT);
    await move(room);
    await database.query(...query.mock.lastCall);
    await move(room);
    expect([await stored(), room.reports]).toEqual([room.getGame(), []]);
  });
});

describe('the room that opened last has the game', () => {
  it('an earlier room writes nothing more, however often it moves, says so once, and closes', () =>
    withEachQueryLate(async (pool) => {
      await ensureGame(pool);
      const earlier = await open(pool);
      await move(earlier, 2);
      const later = await open(pool);
      await move(earlier);
      await move(later, 2);
      await later.close();
      await move(earlier, 6);
      await earlier.close();
      expect([earlier.reports, later.reports]).toEqual([[LOST], []]);
      return async () => expect(await stored()).toEqual(later.getGame());
    }));

  it('the earlier room prints that by default, and closes though its first refusal comes meanwhile', async () => {
    await addGame(database, ID, START);
    const [earlier, printed] = [await openRoom(database, ID), watchConsole()];
    await openRoom(database, ID);
    earlier.flip(4);
    await earlier.close();
    expect([printed, await stored()]).toMatchObject([[{ message: LOST }], { revealed: [] }]);
  });

  it('it has the move that the earlier room saved while it was opening', async () => {
    await addGame(database, ID, START);
    const earlier = await open(database);
    const { query } = newPool();
    query.mockImplementationOnce((...parts) =>
      database.query(...parts).finally(() => move(earlier)),
    );
    const later = await open({ query });
    expect([later.getGame().skips.length, earlier.reports]).toEqual([1, []]);
  });

  it('of rooms that open together, just one has it', async () => {
    await addGame(database, ID, START);
    const rooms = await Promise.all(range(4).map(() => open(database)));
    for (const [at, room] of rooms.entries()) await move(room, at + 1);
    await Promise.all(rooms.map((room) => room.close()));
    const unrefused = rooms.filter(({ reports }) => reports.length === 0);
    expect(unrefused.map((room) => room.getGame())).toEqual([await stored()]);
  });

  it.each([
    ['invalid-option', START, { turnMs: -1 }],
    ['unsupported-version', { ...START, version: 99 }, {}],
  ])('an opening that is refused with %s takes it from nobody', async (code, saved, options) => {
    await addGame(database, ID, START);
    const room = await open(database);
    await database.query('UPDATE memoria_games SET game = $1', [JSON.stringify(saved)]);
    await expect(openRoom(database, ID, options)).rejects.toMatchObject({ code });
    await move(room);
    expect([await stored(), room.reports]).toEqual([room.getGame(), []]);
  });
});

describe('a room that has lost its game closes', () => {
  const LOSSES = { 'opened by another room': () => open(database), deleted: deleteGame };

  it.each(Object.keys(LOSSES))('at the first save after it was %s, with no wait', async (how) => {
    await addGame(database, ID, START);
    const { query } = newPool();
    const room = await open({ query });
    await LOSSES[how]();
    query.mockClear();
    vi.useRealTimers();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    expect([room.flip(4), room.flip(5)]).toEqual([true, true]);
    await room.lost;
    expect(room.getSnapshot()).toMatchObject({ paused: true, flippable: [] });
    await room.close();
    expect([room.reports, query.mock.calls.length, vi.getTimerCount()]).toEqual([[LOST], 1, 0]);
  });

  it('it tells the onError that it was given last', async () => {
    await addGame(database, ID, START);
    const [room, onError] = [await open(database), vi.fn()];
    room.configure({ onError });
    room.configure({ turnMs: 5000 });
    await deleteGame();
    await move(room);
    expect([room.reports, onError.mock.calls]).toMatchObject([[], [[{ message: LOST }]]]);
  });

  it("a keeper gives the stored game to the next task, even to onError's", async () => {
    await addGame(database, ID, START);
    let next;
    const onError = () => (next = use(ID, (room) => [room.flip(5), room.getGame()]));
    const { use, close } = keepRooms((id) => openRoom(database, id, { onError }));
    await use(ID, async (room, signal) => {
      await move(await open(database));
      room.flip(4);
      await once(signal, 'abort');
    });
    const [hasFlipped, game] = await next;
    await close();
    expect([hasFlipped, game, await stored()]).toMatchObject([
      true,
      { player: 1, revealed: [5] },
      game,
    ]);
  });
});

it.each(['a\0b', 'half \ud83d', '\udc19'])(
  'refuses the id %j, which Postgres cannot hold',
  async (id) => {
    const refusal = {
      code: 'invalid-option',
      message: expect.stringContaining(JSON.stringify(id)),
    };
    await addGame(database, id.replace('\0', '🐙').toWellFormed(), START);
    await expect(openRoom(database, id)).rejects.toMatchObject(refusal);
    await expect(addGame(database, id, START)).rejects.toMatchObject(refusal);
  },
);

it.each([
  ['invalid-save', '{"version":1,'],
  ['invalid-save', JSON.stringify({ ...START, scores: [50, 0] })],
  ['unsupported-version', JSON.stringify({ ...START, version: 99 })],
])('names the game whose save is refused with %s', async (code, text) => {
  await database.query('INSERT INTO memoria_games (id, game) VALUES ($1, $2)', [ID, text]);
  await expect(openRoom(database, ID)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(`^The game "${ID}" cannot be read\\. .`),
  });
});

describe('no game is dealt over another', () => {
  const refusal = (words) => ({ code: 'invalid-option', message: `The id "${ID}" ${words}.` });

  it('openRoom rejects an unknown id, and addGame one that is taken, after another start too', () =>
    withEachQueryLate(async (pool) => {
      await expect(open(pool)).rejects.toMatchObject(refusal('has no game'));
      await ensureGame(pool);
      const room = await open(pool);
      await move(room);
      await retried(() => createTable(pool));
      const again = retried(() => addGame(pool, ID, SOLO));
      await expect(again).rejects.toMatchObject(refusal('already has a game'));
      await move(room);
      await room.close();
      return async () => expect(await stored()).toEqual(skipTurn(skipTurn(START)));
    }));

  it('addGame takes no id for what is not a game', async () => {
    await expect(addGame(database, ID, view(START))).rejects.toMatchObject({
      code: 'invalid-save',
    });
    await expect(openRoom(database, ID)).rejects.toMatchObject(refusal('has no game'));
  });

  it("a room leaves other ids' games alone", async () => {
    for (const id of [ID, 'other']) await addGame(database, id, START);
    const [room, other] = [await open(database), await openRoom(database, 'other')];
    await move(other, 2);
    await move(room);
    expect([await stored(), room.reports]).toEqual([skipTurn(START), []]);
    expect((await openRoom(database, 'other')).getGame()).toEqual(other.getGame());
  });
});

it('stores faces whole that a jsonb column would refuse', async () => {
  const game = createConcentration({ faces: ['a\0b', 'half \ud83d', "l'eau 🐙"] });
  await addGame(database, ID, game);
  expect((await openRoom(database, ID)).getGame()).toEqual(game);
});
