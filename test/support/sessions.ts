import fc from 'fast-check';
import { vi } from 'vitest';
import { createController } from '../../src/controller/index.js';
import { anyRules, dealsOf, statesOf } from './arbitraries.js';
import { thenAlso } from './events.js';
import { fresh } from './games.js';
import { letPromisesRun } from './promises.js';

const games = fc.oneof(dealsOf(anyRules), statesOf(anyRules));
const times = fc.constantFrom(0, 1, 50, 100);
const event = (type, value = fc.constant()) => fc.record({ type: fc.constant(type), value });
const often = (arbitrary) => ({ weight: 5, arbitrary });

const PACE = {
  reviewMs: times,
  pairMs: times,
  previewMs: times,
  botMs: times,
  turnMs: fc.constantFrom(null, 1, 120),
};
const seats = fc.array(fc.constantFrom('person', 'person', 'quick', 'slow', 'slow', 'failing'), {
  minLength: 2,
  maxLength: 4,
});
const changes = fc.record({ ...PACE, seats }, { requiredKeys: [] });

/** A game, a pace, who sits where, and any mix of things that can happen to a controller. */
export const sessions = fc.record({
  game: games,
  pace: fc.record(PACE),
  seats,
  events: fc.array(
    fc.oneof(
      often(event('click', fc.integer({ min: -1, max: 12 }))),
      often(event('time', fc.constantFrom(1, 30, 50, 100))),
      often(event('answer', fc.constantFrom('legal', 'legal', 'legal', 'illegal', 'rejected'))),
      { weight: 2, arbitrary: event('resume') },
      { weight: 2, arbitrary: event('subscribe') },
      { weight: 2, arbitrary: event('configure', changes) },
      { weight: 2, arbitrary: event('unsubscribe') },
      { weight: 2, arbitrary: event('resubscribe') },
      ...[event('pause'), event('load', games)].map((arbitrary) => ({
        weight: 1,
        arbitrary,
      })),
    ),
    { maxLength: 50, size: 'max' },
  ),
});

const QUIET = {
  game: fresh({ turnsPerPlayer: 1 }),
  pace: { reviewMs: 50, pairMs: 50, previewMs: 0, botMs: 50, turnMs: 120 },
  events: [],
};
const exampleOf = (seats, ...events) => thenAlso({ ...QUIET, seats }, ...events);

// prettier-ignore
export const examples = [
  // A stray click, a miss, and a turn that runs out of time and ends the game.
  exampleOf(['person', 'person'], ['time', 1], ['click', -1], ['click', 0], ['click', 2], ['time', 200]),
  // A pair. Then a bot answers too late, because of a pause, and then in time.
  exampleOf(
    ['person', 'slow'], ['click', 0], ['click', 1], ['time', 100],
    ['pause'], ['answer', 'legal'], ['resume'], ['time', 50], ['answer', 'legal'],
  ),
];

/**
 * Plays a session on fake timers. For each event it gives the `before` and `after` of the controller,
 * what a click returned, the `request` that a bot's answer was to, the `pace` in force, the events
 * `heard`, and the `states` that subscribers saw, each with its time.
 */
export async function stepsOf({ game, pace, seats, events }) {
  vi.useFakeTimers({ now: 0 });
  const requests = [];
  const BOTS = {
    person: null,
    quick: ({ legalMoves }) => legalMoves[0],
    failing: () => -1,
    slow: ({ legalMoves: [legal] }) =>
      new Promise((resolve, reject) => {
        const answers = {
          legal: () => resolve(legal),
          illegal: () => resolve(-1),
          rejected: reject,
        };
        requests.push({ answers });
      }),
  };
  const controller = createController(game, {
    ...pace,
    bots: seats.map((seat) => BOTS[seat]),
    onError() {},
  });
  const [heard, states] = [[], []];
  for (const name of ['flip', 'pair', 'miss', 'skip', 'end']) {
    controller.on(name, () => heard.push(name));
  }
  function record({ paused, revision }) {
    states.push({ game: controller.getGame(), paused, time: Date.now() });
    // Asking is itself a change, as the deadline goes. A request belongs to that snapshot.
    for (const request of requests) request.revision ??= revision;
  }
  const stops = [controller.subscribe(record)];
  const ACTIONS = {
    click: controller.flip,
    time: vi.advanceTimersByTime,
    answer: (kind) => requests.shift()?.answers[kind](),
    pause: controller.pause,
    resume: controller.resume,
    subscribe: () => stops.push(controller.subscribe(record)),
    unsubscribe() {
      stops.pop()?.();
      if (stops.length === 0) vi.advanceTimersByTime(0);
    },
    resubscribe() {
      for (const stop of stops) stop();
      for (const at of stops.keys()) stops[at] = controller.subscribe(record);
    },
    load: controller.load,
    configure({ seats, ...times }) {
      pace = { ...pace, ...times };
      controller.configure({ ...times, bots: seats?.map((seat) => BOTS[seat]) });
    },
  };
  const look = () => ({
    ...controller.getSnapshot(),
    game: controller.getGame(),
    timers: vi.getTimerCount(),
    subscribers: stops.length,
    time: Date.now(),
    elapsedMs: controller.getElapsedMs(),
  });
  const steps = [];
  try {
    for (const { type, value } of events) {
      const [before, request] = [look(), requests[0]];
      const returned = ACTIONS[type](value);
      await letPromisesRun();
      const after = look();
      steps.push({
        type,
        value,
        before,
        after,
        returned,
        request,
        pace,
        heard: heard.splice(0),
        states: states.splice(0),
      });
    }
  } finally {
    vi.useRealTimers();
  }
  return steps;
}
