import fc from 'fast-check';
import { vi } from 'vitest';
import { watchRooms } from '../../docs/examples/rooms/watch-rooms.js';
import { pass } from './controllers.js';

const steps = fc.array(
  fc.tuple(
    fc.constantFrom('open', 'open', 'close', 'lose'),
    fc.nat(2),
    fc.constantFrom(1, 700, 1999, 2000, 5000),
  ),
  { maxLength: 14, size: 'max' },
);

const sessionsWith = (answer) =>
  fc.record({ steps, answers: fc.array(fc.record(answer), { maxLength: 8, size: 'max' }) });

/**
 * What will happen to some watched rooms. Each step opens a room, or closes or loses one of those that
 * are open, and then lets some time pass. `answers` says how the first checks go. Later ones are quick.
 */
export const sessions = sessionsWith({
  ms: fc.constantFrom(0, 900, 2500, 9000),
  fails: fc.boolean(),
});

/** The same, on a store that always answers within a second. */
export const healthySessions = sessionsWith({ ms: fc.constantFrom(0, 300, 999) });

/**
 * Plays a session, and ten seconds more, and then closes every room. As in postgres.ts, a room closes
 * when it is told of its loss. Each field of the record that ends in “At” is a moment: the time in
 * milliseconds, and a small fraction that rises with everything that happens.
 */
export async function play({ steps, answers }) {
  vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'setInterval', 'clearInterval'] });
  const [rooms, checks] = [[], []];
  let events = 0;
  const now = () => Date.now() + ++events / 1e6;
  const openRooms = () => rooms.filter(({ closedAt }) => !closedAt);

  const watch = watchRooms(async (asked) => {
    const { ms = 0, fails } = answers[checks.length] ?? {};
    const check = { asked, fails, lost: asked.filter(({ lostAt }) => lostAt), sentAt: now() };
    checks.push(check);
    if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
    check.endedAt = now();
    if (fails) throw new Error('No answer.');
    return check.lost;
  });

  const ACTS = {
    open() {
      const room = { openedAt: now(), tellings: [] };
      rooms.push(room);
      room.unwatch = watch(room, () => {
        room.tellings.push(now());
        ACTS.close(room);
      });
    },
    close(room) {
      room?.unwatch();
      if (room) room.closedAt ??= now();
    },
    lose: (room) => room && (room.lostAt ??= now()),
  };

  try {
    for (const [act, which, ms] of steps) {
      ACTS[act](openRooms()[which % openRooms().length]);
      await pass(ms);
    }
    await pass(10_000);
    rooms.forEach(ACTS.close);
    await pass(10_000);
    return { rooms, checks, timers: vi.getTimerCount() };
  } finally {
    vi.useRealTimers();
  }
}

/** Each step of a script acts on the oldest open room, and then lets its milliseconds pass. */
const sessionOf = (script, ...answers) => ({
  steps: script.split(', ').map((step) => [step.split(' ')[0], 0, Number(step.split(' ')[1])]),
  answers,
});

/** A room loses its game just after a question is sent, and another one with no check under way. */
export const healthyExamples = [
  sessionOf('open 2001, lose 5000, open 1, lose 1', { ms: 999 }, { ms: 999 }),
];

export const examples = [
  // A check fails while a room has lost its game, and the next one does not.
  sessionOf('open 1, open 1, lose 1', { ms: 900, fails: true }),
  // During one slow check, the room that it will name closes, none is open, and then another opens.
  sessionOf('open 1, lose 2000, close 2000, open 1', { ms: 9000 }),
];
