import { vi } from 'vitest';
import { keepRooms } from '../../docs/examples/rooms/keep-rooms.js';
import { createRoom } from '../../src/controller/index.js';
import { skipTurn } from '../../src/index.js';
import { pass } from './controllers.js';
import { fresh } from './games.js';
import { letPromisesRun } from './promises.js';

const START = fresh({ turnsPerPlayer: null });
const movesIn = (game = START) => game.skips?.length ?? 0;

/**
 * A keeper of real rooms, on a store that answers when the scheduler says so. Each task makes one
 * move. The record has its `rooms`, `uses` and `closes`, and each field that ends in “At” is a moment:
 * a count that rises with everything that happens.
 */
function stage({ scheduler, idleMs, openingFailures, saveFailures }) {
  const [rooms, uses, closes, stored, losers] = [[], [], [], {}, {}];
  let [moment, saves, release] = [0, 0];
  const released = new Promise((resolve) => (release = resolve));
  const turnOf = (label) => scheduler.schedule(Promise.resolve(), label);

  async function open(id) {
    const [seen, game] = [{ id, openingAt: ++moment }, stored[id] ?? START];
    const fails = openingFailures[rooms.push(seen) - 1];
    await turnOf(`open ${id}`);
    if (fails)
      throw Object.assign(seen, { failedAt: ++moment, error: new Error('No room.') }).error;
    const room = createRoom(game, { save: (latest) => save(seen, latest), onError() {} });
    async function close() {
      Object.assign(seen, { closingAt: ++moment, closingTime: Date.now() });
      await room.close();
      seen.closedAt = ++moment;
    }
    const lost = new Promise((resolve) => (losers[id] = resolve));
    seen.openedAt = ++moment;
    return { ...room, close, lost, seen };
  }

  async function save(room, game) {
    await turnOf(`save ${room.id}`);
    if (room.lostAt) return;
    if (saveFailures[saves++]) throw new Error('Not saved.');
    stored[room.id] = game;
  }

  /** The store keeps what it has, so the room's later moves are taken back. */
  function lose(id) {
    const room = rooms.findLast((each) => each.id === id);
    if (!room?.openedAt || room.closedAt || room.lostAt) return;
    Object.assign(room, { lostAt: ++moment, lostTime: Date.now() });
    for (const use of uses)
      if (use.room === room && use.found >= movesIn(stored[id])) use.takenBackAt = room.lostAt;
    losers[id]();
  }

  const keeper = keepRooms(open, idleMs === undefined ? undefined : { idleMs });

  function use({ id, ending }) {
    const seen = { id, ending, calledAt: ++moment, starts: 0 };
    uses.push(seen);
    function end() {
      Object.assign(seen, { endedAt: ++moment, endTime: Date.now() });
      if (['throws', 'rejects'].includes(ending))
        throw (seen.own = { error: new Error('It failed.') }).error;
      return (seen.own = { value: Symbol() }).value;
    }
    function task(room, signal) {
      seen.starts++;
      signal.onabort = () => (seen.toldAt = ++moment);
      Object.assign(seen, { startedAt: ++moment, room: room.seen, found: movesIn(room.getGame()) });
      room.load(skipTurn(room.getGame()));
      if (['returns', 'throws'].includes(ending)) return end();
      return (ending === 'stays' ? released : turnOf(`end a task on ${id}`)).then(end);
    }
    keeper.use(id, task).then(
      (value) => (seen.outcome = { value }),
      (error) => (seen.outcome = { error }),
    );
  }

  function close() {
    const seen = { calledAt: ++moment, time: Date.now() };
    closes.push(seen);
    void keeper.close().then(() => {
      const moves = { a: movesIn(stored.a), b: movesIn(stored.b) };
      Object.assign(seen, { resolvedAt: ++moment, moves, timers: vi.getTimerCount() });
    });
  }

  return { use, lose, close, release, turnOf, record: { rooms, uses, closes } };
}

/** Plays a session, closes the keeper, and only then ends the tasks that stay. Returns the record. */
export async function play(session) {
  const { scheduler, uses, losses, waits, earlyCloses, idleMs = 60_000 } = session;
  vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const { use, lose, close, release, turnOf, record } = stage(session);
  let waitMs = 0;
  async function runScheduler() {
    await letPromisesRun();
    while (scheduler.count() > 0) {
      await scheduler.waitNext(1);
      await letPromisesRun();
      await pass(waitMs);
      waitMs = 0;
    }
  }
  try {
    for (const each of uses) void turnOf(`use ${each.id} ${each.ending}`).then(() => use(each));
    for (const id of losses) void turnOf(`lose ${id}`).then(() => lose(id));
    for (const ms of waits) void turnOf(`wait ${ms} ms`).then(() => (waitMs = ms));
    for (let count = 0; count < earlyCloses; count++) void turnOf('close').then(close);
    await runScheduler();
    close();
    // A save that has failed is tried again within 30 seconds.
    for (let tries = 0; tries <= session.saveFailures.length; tries++) {
      await runScheduler();
      await pass(30_000);
    }
    release();
    await letPromisesRun();
    return { ...record, idleMs, timers: vi.getTimerCount() };
  } finally {
    vi.useRealTimers();
  }
}
