import fc from 'fast-check';
import { dealsOf } from './arbitraries.js';
import { thenAlso } from './events.js';
import { fresh } from './games.js';

export const TURN_MS = 100;

const turns = {
  players: fc.constantFrom(2, 2, 3, 1),
  turnsPerPlayer: fc.integer({ min: 1, max: 4 }),
  extraTurnOnMatch: fc.boolean(),
};
/** Small boards, so that pairs come up and games end. */
const games = dealsOf(
  fc.oneof(
    fc.record({ ...turns, rows: fc.constant(2) }),
    fc.record({ ...turns, faces: fc.constant(['face a', 'face b', ['face c', 'face d']]) }),
  ),
);
const weighted = (...choices) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const bots = fc.array(fc.constantFrom(null, null, null, 'quick', 'slow', 'throws', 'rejects'), {
  maxLength: 3,
});
/** How the store answers. A slow save ends at the next `settle`. */
const store = fc.constantFrom('quick', 'quick', 'slow', 'slow', 'throws', 'rejects');
/** A player, whose `send` may have a habit. It starts once they have been sent `after` snapshots. */
const player = fc.record({
  seat: fc.nat(2),
  habit: weighted(
    [12, fc.constant('draws')],
    [7, fc.constantFrom('throws', 'rejects', 'flips', 'leaves')],
    [1, fc.constant('closes')],
  ),
  after: fc.nat(4),
});
const click = fc.record({ who: fc.nat(5), position: fc.nat(5) });
const event = (type, value = fc.constant()) => fc.record({ type: fc.constant(type), value });

/** A game, and any mix of things that can happen to its room. test/support/room-stage.ts plays it. */
export const sessions = fc.record({
  game: games,
  store,
  hasOnError: fc.boolean(),
  listener: fc.constantFrom('draws', 'throws', 'rejects'),
  events: fc.array(
    weighted(
      [16, event('join', player)],
      [7, event('leave', fc.nat(5))],
      [26, event('click', click)],
      [10, event('aim', click)],
      [10, event('arrive', fc.nat(2))],
      [18, event('time', fc.constantFrom(1, 20, 20, 60, TURN_MS, TURN_MS, 2500))],
      [6, event('settle', fc.constantFrom('resolve', 'resolve', 'reject'))],
      [3, event('store', store)],
      [2, event('bots', bots)],
      [2, event('pause')],
      [4, event('resume')],
      [3, event('load', games)],
      [2, event('restart')],
      [1, event('close')],
    ),
    { maxLength: 60, size: 'max' },
  ),
});

const QUIET = { game: fresh(), store: 'quick', hasOnError: true, listener: 'draws', events: [] };
const exampleOf = (options, ...events) => thenAlso({ ...QUIET, ...options }, ...events);
const joins = (seat) => ['join', { seat, habit: 'draws', after: 0 }];
const [clicks, aims] = ['click', 'aim'].map((type) => (position) => [type, { who: 0, position }]);

// prettier-ignore
export const examples = [
  // The room fills, and a player leaves it before moving.
  exampleOf({}, joins(0), joins(1), ['leave', 1]),
  // One click is prompt, one comes later in its go, and one in its player's next go.
  exampleOf({}, joins(0), joins(1), aims(2), aims(4), clicks(0), ['arrive', 0], ['time', 20 + TURN_MS], ['arrive', 0]),
  // A card is shown while the store is down, with an `onError` and with none.
  ...[true, false].map((hasOnError) => exampleOf({ store: 'throws', hasOnError }, joins(0), clicks(0))),
  // A closed room gets both calls, in each order.
  exampleOf({}, ['close'], joins(0), ['load', fresh()]),
  exampleOf({}, ['close'], ['load', fresh()], joins(0)),
];
