import { vi } from 'vitest';
import { createRoom } from '../../src/controller/index.js';
import { restoreGame } from '../../src/index.js';
import { letPromisesRun } from './promises.js';
import { TURN_MS } from './room-sessions.js';

/**
 * A room on fake timers, with its players and its store. `happen` plays an event, and gives the room
 * `before` and `after` it, and what was seen meanwhile: each snapshot `sent`, the `clicks`, the
 * `saves` that began, the errors `thrown` and `reported`, and the room as `close` `resolved`. A
 * `join` or `load` after `close` is `tooLate`, and a report of `room-closed` is among the `refusals`.
 */
function stage({ game, store, hasOnError, listener }, { isFaultless, spyOnConsole }) {
  const seen = {
    sent: [],
    clicks: [],
    saves: [],
    thrown: [],
    reported: [],
    resolved: [],
    tooLate: [],
    refusals: [],
  };
  const aimed = [];
  let [stored, loads] = [game, 0];
  let room, players, pending, botSeats, closedAt;

  function newError() {
    seen.thrown.push(new Error(`Failure ${seen.thrown.length}`));
    return seen.thrown.at(-1);
  }
  const FAILURES = {
    throws() {
      throw newError();
    },
    rejects: () => Promise.reject(newError()),
  };
  const BOTS = {
    quick: ({ legalMoves }) => legalMoves[0],
    slow: async ({ legalMoves }) => legalMoves.at(-1),
    throws: FAILURES.throws,
    // An answer that nobody is waiting for is dropped, so an error then is not one to report.
    async rejects() {
      await null;
      throw closedAt || players.length === 0 ? new Error('It is too late.') : newError();
    },
  };
  const failAs = (habit) => (isFaultless ? undefined : FAILURES[habit]?.());

  function save(game) {
    seen.saves.push({ game, overlaps: pending.length > 0 });
    if (store === 'quick' || isFaultless) return void (stored = game);
    if (store !== 'slow') return failAs(store);
    return new Promise((resolve, reject) => pending.push({ game, resolve, reject }));
  }

  function open() {
    [players, pending, botSeats, closedAt] = [[], [], [], undefined];
    stored = restoreGame(JSON.stringify(stored));
    const report = (error) =>
      seen[error.code === 'room-closed' ? 'refusals' : 'reported'].push(error);
    const options = { turnMs: TURN_MS, reviewMs: 20, botMs: 20, save };
    if (!hasOnError) spyOnConsole.mockImplementation(report);
    room = createRoom(stored, hasOnError ? { ...options, onError: report } : options);
    room.on('flip', () => failAs(listener));
  }

  function close() {
    closedAt ??= look();
    void room.close().then(() => seen.resolved.push(look()));
  }

  function leave(player) {
    players = players.filter((each) => each !== player);
    player.leave();
  }

  function aim({ who, position }) {
    const player = players[who % players.length];
    return player?.screen && { player, position, screen: player.screen, loads };
  }

  /** If the click's connection has ended, it comes over a new one to that seat, if there is any. */
  function arrive(aimedClick) {
    if (!aimedClick) return;
    const { screen, position } = aimedClick;
    const player = players.includes(aimedClick.player)
      ? aimedClick.player
      : (players.find(({ seat }) => seat === screen.seat) ?? aimedClick.player);
    const click = { ...aimedClick, player, at: look() };
    seen.clicks.push(click);
    click.counted = player.flip(screen.stamp, position);
    click.game = room.getGame();
  }

  // A first snapshot comes before its connection does, so nobody can flip or leave on it.
  const HABITS = {
    flips: (player, screen) =>
      player.flip && arrive({ player, position: screen.flippable[0], screen, loads }),
    leaves: (player) => player.leave && leave(player),
    closes: close,
  };

  const ACTIONS = {
    join({ seat, habit, after }) {
      const player = { seat: seat % room.getGame().rules.players };
      let count = 0;
      function send(screen) {
        player.screen = screen;
        seen.sent.push({ player, screen, at: look() });
        if (count++ >= after)
          return habit in HABITS ? HABITS[habit](player, screen) : failAs(habit);
      }
      if (closedAt) {
        seen.tooLate.push('join');
        return room.join(player.seat, send).leave();
      }
      players.push(player);
      Object.assign(player, room.join(player.seat, send));
    },
    leave: (who) => players.length > 0 && leave(players[who % players.length]),
    click: (value) => arrive(aim(value)),
    aim: (value) => aimed.push(aim(value)),
    arrive: (which) => arrive(aimed.splice(which % aimed.length, 1)[0]),
    time: (ms) => vi.advanceTimersByTime(ms),
    settle(how) {
      const save = pending.shift();
      if (save && how === 'resolve') stored = save.game;
      save?.[how](how === 'reject' && newError());
    },
    store: (next) => (store = next),
    bots(seats) {
      if (!closedAt) botSeats = seats;
      room.configure({ bots: seats.map((seat) => BOTS[seat]) });
    },
    pause: () => room.pause(),
    resume: () => room.resume(),
    load(next) {
      if (closedAt) seen.tooLate.push('load');
      else loads++;
      room.load(next);
    },
    close,
    // The process dies with its timers and its unfinished save. A click may still be on its way.
    restart() {
      for (const player of players) player.flip = () => false;
      vi.clearAllTimers();
      loads++;
      open();
    },
  };

  /** `loads` counts the loads and the restarts. `closedAt` is the room as `close` was first called. */
  const look = () => ({
    snapshot: room.getSnapshot(),
    game: room.getGame(),
    players: [...players],
    screens: players.map(({ screen }) => screen),
    botSeats,
    loads,
    closedAt,
    store,
    stored,
    isSaving: pending.length > 0,
    timers: vi.getTimerCount(),
  });

  async function happen(type, value) {
    const before = look();
    ACTIONS[type](value);
    // The last subscriber leaves on a timer of 0 ms, which a fake clock may make 1.
    if (players.length === 0) vi.advanceTimersByTime(1);
    await letPromisesRun();
    const lists = Object.entries(seen).map(([name, list]) => [name, list.splice(0)]);
    return { type, before, after: look(), ...Object.fromEntries(lists) };
  }

  open();
  return happen;
}

/** Plays a session, and returns its steps. If it `isFaultless`, no save, send or listener fails. */
export async function play(session, { isFaultless = false } = {}) {
  vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const spyOnConsole = vi.spyOn(console, 'error').mockImplementation(() => {});
  try {
    const [happen, steps] = [stage(session, { isFaultless, spyOnConsole }), []];
    for (const { type, value } of session.events) steps.push(await happen(type, value));
    return steps;
  } finally {
    spyOnConsole.mockRestore();
    vi.useRealTimers();
  }
}
