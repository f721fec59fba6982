// The four rules of docs/examples/rooms/watch-rooms.ts. Rooms open, close and lose their games, while
// some of the checks are slow and some fail.
import { describe, expect, it } from 'vitest';
import { forAny } from '../support/cases.js';
import { recorded, reused } from '../support/reuse.js';
import {
  examples,
  healthyExamples,
  healthySessions,
  play,
  sessions,
} from '../support/watch-sessions.js';

const recordOf = recorded(play);
const forAnyOf = (arbitrary, examples) => (cases, check) =>
  forAny(arbitrary, { examples, cases }, async (session, meet) =>
    check(await recordOf(session), meet),
  );
const forAnySession = forAnyOf(reused(sessions), examples);
const forAnyHealthySession = forAnyOf(healthySessions, healthyExamples);

const openAt = (moment, rooms) =>
  rooms.filter(({ openedAt, closedAt }) => openedAt < moment && moment < closedAt);
const isDuring = (moment, { sentAt, endedAt }) => sentAt < moment && moment < endedAt;

describe('a room learns of its loss', () => {
  it('while the store answers, none is still open three seconds after it has lost its game', () =>
    forAnyHealthySession(['during a check', 'between checks'], ({ rooms, checks }, meet) => {
      for (const { lostAt, closedAt, tellings } of rooms.filter((room) => room.lostAt)) {
        expect(closedAt - lostAt).toBeLessThan(3000);
        const wasAsking = checks.some((check) => isDuring(lostAt, check));
        meet(tellings.length > 0 && (wasAsking ? 'during a check' : 'between checks'));
      }
    }));

  it('a check that is slow or fails does not end the checks', () =>
    forAnySession(['slow', 'failed'], ({ rooms, checks }, meet) => {
      for (const { sentAt, endedAt, fails } of checks) {
        const stayed = openAt(endedAt, rooms).filter(({ closedAt }) => closedAt > endedAt + 2001);
        if (stayed.length === 0) continue;
        expect(checks.find((next) => next.sentAt > endedAt)?.sentAt).toBeLessThan(endedAt + 2001);
        meet(fails ? 'failed' : endedAt - sentAt > 2000 && 'slow');
      }
    }));
});

describe('the cost does not grow in queries', () => {
  it('checks are at least two seconds apart, and never overlap', () =>
    forAnySession(['quick', 'slow'], ({ checks }, meet) => {
      for (const [at, { sentAt }] of checks.slice(1).entries()) {
        const last = checks[at];
        expect(sentAt).toBeGreaterThan(Math.max(last.sentAt + 2000, last.endedAt));
        meet(last.endedAt - last.sentAt > 2000 ? 'slow' : 'quick');
      }
    }));

  it('a check asks about all the open rooms and no closed one, and none is made with no room', () =>
    forAnySession(['several open', 'some closed'], ({ rooms, checks }, meet) => {
      for (const { sentAt, asked } of checks) {
        expect(asked).toEqual(openAt(sentAt, rooms));
        expect(asked).not.toEqual([]);
        meet(asked.length > 1 && 'several open');
        meet(rooms.some(({ closedAt }) => closedAt < sentAt) && 'some closed');
      }
    }));
});

describe('only an answer closes a room', () => {
  const CASES = ['told', 'its check failed', 'closed meanwhile', 'opened meanwhile'];

  it('a room is told just when an answer names it while it is open, and once', () =>
    forAnySession(CASES, ({ rooms, checks }, meet) => {
      for (const room of rooms) {
        const naming = checks.filter(({ lost }) => lost.includes(room));
        const answers = naming.filter(({ fails, endedAt }) => !fails && endedAt < room.closedAt);
        expect(room.tellings.map(Math.floor)).toEqual(answers.map((a) => Math.floor(a.endedAt)));
        expect(room.tellings.length).toBeLessThanOrEqual(1);
        meet(answers.length > 0 && 'told');
        meet(naming.some(({ fails }) => fails) && 'its check failed');
        meet(naming.some((check) => isDuring(room.closedAt, check)) && 'closed meanwhile');
        meet(checks.some((check) => isDuring(room.openedAt, check)) && 'opened meanwhile');
      }
    }));
});

describe('nothing is left behind', () => {
  it('once every room has closed, no timer is left', () =>
    forAnySession(['several rooms'], ({ rooms, timers }, meet) => {
      expect(timers).toBe(0);
      meet(rooms.length > 1 && 'several rooms');
    }));
});
