import fc from 'fast-check';
import { vi } from 'vitest';
import { createRoom } from '../../src/controller/index.js';
import { restoreGame } from '../../src/index.js';
import { dealsOf } from './arbitraries.js';
import { letPromisesRun } from './promises.js';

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
const bots = fc.array(fc.constantFrom(null, null, 'quick', 'slow'), { maxLength: 3 });
const saving = fc.constantFrom('quick', 'slow', 'slow', 'throws');
const click = fc.record({ who: fc.nat(5), position: fc.nat(5) });
const event = (weight, type, value = fc.constant()) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), value }),
});

/** A game, and any mix of things that can happen to a room. */
export const sessions = fc.record({
  game: games,
  saving,
  events: fc.array(
    fc.oneof(
      event(8, 'join', fc.nat(2)),
      event(3, 'leave', fc.nat(5)),
      event(14, 'click', click),
      event(5, 'aim', click),
      event(5, 'arrive', fc.nat(2)),
      event(9, 'time', fc.constantFrom(1, 20, 60, TURN_MS)),
      event(4, 'settle', fc.constantFrom('resolve', 'resolve', 'reject')),
      event(1, 'saving', saving),
      event(1, 'bots', bots),
      event(1, 'pause'),
      event(2, 'resume'),
      event(1, 'load', games),
      event(1, 'restart'),
    ),
    { maxLength: 60, size: 'max' },
  ),
});

const BOTS = {
  quick: ({ legalMoves }) => legalMoves[0],
  slow: async ({ legalMoves }) => legalMoves.at(-1),
};

/**
 * A room on fake timers, with its players and its store. `happen` plays an event, and gives the room
 * `before` and `after` it, what was `sent`, the `saves` that began, and what a `click` came to.
 */
function stage({ game, saving }) {
  const [players, aimed, pending, sent, saves, errors] = [[], [], [], [], [], []];
  let [stored, botSeats, loads, room, lastSaved] = [game, [], 0];

  function open() {
    const save = (game) => {
      const call = { game, overlaps: pending.length > 0, fails: saving === 'throws' };
      saves.push(call);
      lastSaved = game;
      if (call.fails) throw new Error('The store is down.');
      if (saving === 'quick') return void (stored = game);
      return new Promise((resolve, reject) => pending.push({ game, resolve, reject }));
    };
    const onError = (error) => errors.push(error);
    lastSaved = restoreGame(JSON.stringify(stored));
    room = createRoom(lastSaved, { turnMs: TURN_MS, reviewMs: 20, botMs: 20, save, onError });
  }

  function aim({ who, position }) {
    const player = players[who % players.length];
    return player?.screen && { player, position, screen: player.screen, loads };
  }

  /** If the click's connection has ended, it comes over a new one to that seat, if there is any. */
  function arrive(click) {
    if (!click) return undefined;
    const { screen, position } = click;
    const isAtSeat = ({ seat }) => seat === screen.seat;
    const player = players.includes(click.player)
      ? click.player
      : (players.find(isAtSeat) ?? click.player);
    return { ...click, player, counted: player.flip(screen.stamp, position) };
  }

  const ACTIONS = {
    join(wanted) {
      const player = { seat: wanted % room.getGame().rules.players };
      const connection = room.join(player.seat, (screen) => {
        player.screen = screen;
        sent.push({
          player,
          screen,
          game: room.getGame(),
          lastSaved,
          isSaving: pending.length > 0,
        });
      });
      players.push(Object.assign(player, connection));
    },
    leave(who) {
      players.splice(who % players.length, 1)[0]?.leave();
      if (players.length === 0) vi.advanceTimersByTime(0);
    },
    click: (value) => arrive(aim(value)),
    aim: (value) => void aimed.push(aim(value)),
    arrive: (which) => arrive(aimed.splice(which % aimed.length, 1)[0]),
    time: (ms) => void vi.advanceTimersByTime(ms),
    settle(how) {
      const save = pending.shift();
      if (save && how === 'resolve') stored = save.game;
      save?.[how](new Error('The store is down.'));
    },
    saving: (next) => void (saving = next),
    bots(seats) {
      botSeats = seats;
      room.configure({ bots: seats.map((seat) => BOTS[seat]) });
    },
    pause: () => room.pause(),
    resume: () => room.resume(),
    load(next) {
      loads++;
      room.load(next);
    },
    // The process dies with its timers and its unfinished save. A click may still be on its way.
    restart() {
      room.pause();
      for (const list of [players, pending, sent]) list.length = 0;
      [botSeats, loads] = [[], loads + 1];
      open();
    },
  };
  const look = () => ({
    ...room.getSnapshot(),
    game: room.getGame(),
    players: [...players],
    screens: players.map(({ screen }) => screen),
    botSeats,
    loads,
    stored,
    lastSaved,
    isSaving: pending.length > 0,
    time: Date.now(),
    timers: vi.getTimerCount(),
  });

  async function happen(type, value) {
    const before = look();
    const click = ACTIONS[type](value);
    await letPromisesRun();
    const made = { sent: sent.splice(0), saves: saves.splice(0), errors: errors.splice(0) };
    return { type, value, before, after: look(), click, ...made };
  }

  open();
  return { happen, look, close: () => room.close() };
}

/** Plays a session, and gives `check` its steps, and the stage to go on with. */
export async function withSession(session, check) {
  vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  try {
    const [room, steps] = [stage(session), []];
    for (const { type, value } of session.events) steps.push(await room.happen(type, value));
    return await check(steps, room);
  } finally {
    vi.useRealTimers();
  }
}
