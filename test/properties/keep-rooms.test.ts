// The six rules of docs/examples/rooms/keep-rooms.ts. fast-check's scheduler orders the openings,
// saves, tasks, waits, lost games and closes, and some of the openings, saves and tasks fail.
import { describe, expect, it } from 'vitest';
import { forAny } from '../support/cases.js';
import { examples, sessions } from '../support/keeper-sessions.js';
import { play } from '../support/keeper-stage.js';
import { recorded, reused } from '../support/reuse.js';

const [anySession, recordOf] = [reused(sessions), recorded(play)];
const forAnySession = (cases, check) =>
  forAny(anySession, { examples, cases, runs: 200 }, async (session, meet) =>
    check(await recordOf(session), meet),
  );

const on = (id, list) => list.filter((each) => each.id === id);
const started = (uses) => uses.filter(({ startedAt }) => startedAt);
const isBetween = (moment, first, last) => first < moment && moment < last;

/** The tasks whose moves are in an id's game at some moment. */
const playedBy = (moment, id, uses) =>
  on(id, uses).filter(
    ({ startedAt, takenBackAt }) => startedAt < moment && !(takenBackAt < moment),
  );

/** What the room of an id was doing at some moment. */
function stateAt(moment, id, rooms) {
  for (const { openingAt, openedAt, failedAt, closingAt, closedAt } of on(id, rooms)) {
    if (isBetween(moment, openingAt, openedAt ?? failedAt)) return 'opening';
    if (isBetween(moment, openedAt, closingAt)) return 'open';
    if (isBetween(moment, closingAt, closedAt)) return 'closing';
  }
  return 'absent';
}

describe('an id has one room at a time', () => {
  it('a room opens only when the last has closed, so each task finds every earlier move', () =>
    forAnySession(['shared', 'opened again'], ({ rooms, uses }, meet) => {
      for (const { id, openingAt } of rooms) expect(stateAt(openingAt, id, rooms)).toBe('absent');
      for (const { id, startedAt, found, room } of started(uses)) {
        const earlier = playedBy(startedAt, id, uses);
        expect([room.id, found]).toEqual([id, earlier.length]);
        for (const use of earlier) meet(use.room === room ? 'shared' : 'opened again');
      }
    }));
});

describe('a task gets an open room', () => {
  it('it runs once, in a room that no other task or wait can close under it, and use gives its outcome', () =>
    forAnySession(['absent', 'opening', 'open', 'closing'], ({ rooms, uses, closes }, meet) => {
      for (const { id, calledAt, startedAt, endedAt, starts, room, own, outcome } of started(
        uses,
      )) {
        expect(isBetween(startedAt, room.openedAt, room.closingAt)).toBe(true);
        expect(room.closingAt).toBeGreaterThan(
          Math.min(endedAt, closes[0].calledAt, room.lostAt ?? Infinity),
        );
        expect([starts, outcome]).toEqual([1, own]);
        meet(stateAt(calledAt, id, rooms));
      }
      // Only a failed opening, or the keeper's closing, keeps a task from running.
      for (const { id, calledAt, outcome } of uses.filter((use) => !use.startedAt)) {
        if (on(id, rooms).some(({ error }) => error === outcome.error)) continue;
        expect(outcome.error.message).toMatch('has closed its rooms');
        if (calledAt < closes[0].calledAt)
          expect(stateAt(closes[0].calledAt, id, rooms)).toMatch(/opening|closing/);
      }
    }));
});

describe('an idle room is closed and forgotten', () => {
  it('it closes idleMs after its last task has ended, which is a minute by default', () =>
    forAnySession(['0 ms', '500 ms', '60000 ms'], ({ rooms, uses, closes, idleMs }, meet) => {
      for (const room of rooms.filter(({ openedAt }) => openedAt < closes[0].calledAt)) {
        const ends = uses.filter((use) => use.room === room).map(({ endTime }) => endTime);
        const idleEnd = Math.max(...ends) + idleMs;
        expect(room.closingTime).toBe(Math.min(idleEnd, closes[0].time, room.lostTime ?? Infinity));
        meet(room.closingTime === idleEnd && idleEnd < closes[0].time && `${idleMs} ms`);
      }
    }));
});

describe('a failed opening is not remembered', () => {
  it('its error goes to just those who waited for it, and the next use tries again', () =>
    forAnySession(['one waited', 'several waited', 'retried'], ({ rooms, uses, closes }, meet) => {
      for (const { id, failedAt, error } of rooms.filter((room) => room.error)) {
        const earlierErrors = rooms.filter((room) => room.failedAt < failedAt).map((r) => r.error);
        const waited = on(id, uses).filter(
          ({ calledAt, startedAt, outcome }) =>
            calledAt < Math.min(failedAt, closes[0].calledAt) &&
            !(startedAt < failedAt || earlierErrors.includes(outcome.error)),
        );
        expect(uses.filter(({ outcome }) => outcome.error === error)).toEqual(waited);
        meet(waited.length > 1 ? 'several waited' : 'one waited');

        const next = on(id, uses).find((use) =>
          isBetween(use.calledAt, failedAt, closes[0].calledAt),
        );
        if (!next) continue;
        expect(on(id, rooms).map(({ openingAt }) => openingAt)).toContain(next.calledAt + 1);
        meet('retried');
      }
    }));
});

describe('a room that has lost its game is dropped at once', () => {
  it('it is closed, in use or not, and the next task gets a new room with the stored game', () =>
    forAnySession(['in use', 'idle', 'closing', 'opened again'], ({ rooms, uses }, meet) => {
      for (const room of rooms.filter(({ lostAt }) => lostAt)) {
        const { id, lostAt, lostTime, closingAt, closingTime } = room;
        const isInUse = uses.some((use) => use.room === room && use.endedAt > lostAt);
        expect(closingTime).toBeLessThanOrEqual(lostTime);
        meet(closingAt < lostAt ? 'closing' : isInUse ? 'in use' : 'idle');

        for (const use of on(id, uses).filter(({ startedAt }) => startedAt > lostAt)) {
          expect(use.room.openingAt).toBeGreaterThan(lostAt);
          expect(use.found).toBe(playedBy(use.startedAt, id, uses).length);
          meet('opened again');
        }
      }
    }));

  it('the tasks that are running in it are told, and no other task ever is', () =>
    forAnySession(['told', 'had ended', 'no loss'], ({ uses }, meet) => {
      for (const { room, endedAt, toldAt } of started(uses)) {
        expect(isBetween(toldAt, room.lostAt, endedAt)).toBe(room.lostAt < endedAt);
        if (!(room.lostAt < endedAt)) expect(toldAt).toBeUndefined();
        meet(toldAt ? 'told' : room.lostAt ? 'had ended' : 'no loss');
      }
    }));
});

describe('close stores everything', () => {
  it('it resolves with every move stored and no timer, waits for no task, and lets none start', () =>
    forAnySession(['absent', 'opening', 'open', 'closing', 'in use'], (record, meet) => {
      const { rooms, uses, closes, timers } = record;
      const [{ calledAt }] = closes;
      const [a, b] = ['a', 'b'].map((id) => playedBy(Infinity, id, uses).length);
      for (const close of closes) {
        expect(close).toMatchObject({ moves: { a, b }, timers: 0 });
        for (const room of rooms)
          expect(room.closedAt ?? room.failedAt).toBeLessThan(close.resolvedAt);
      }
      expect(rooms.filter(({ openingAt }) => openingAt > calledAt)).toEqual([]);
      for (const { startedAt, endedAt, ending, outcome } of uses) {
        if (!(startedAt < calledAt))
          expect([startedAt, outcome.error]).toEqual([undefined, expect.any(Error)]);
        else if (ending === 'stays') expect(endedAt).toBeGreaterThan(closes.at(-1).resolvedAt);
        meet(isBetween(calledAt, startedAt, endedAt) && 'in use');
      }
      expect(timers).toBe(0);
      meet(stateAt(calledAt, 'a', rooms));
    }));
});
