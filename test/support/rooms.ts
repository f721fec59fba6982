import { onTestFinished, vi } from 'vitest';
import { createRoom } from '../../src/controller/index.js';
import { fresh } from './games.js';

/**
 * A room, with a `sit` that gives a player. A click of theirs has the stamp of their latest screen.
 * `sitWith` gives one whose `send` also calls `then`.
 */
export function roomWith({ game = fresh(), ...options } = {}) {
  const room = createRoom(game, { reviewMs: 100, turnMs: 1000, ...options });
  function sitWith(seat, then) {
    const player = {
      screens: [],
      click: (...positions) => positions.forEach((at) => player.flip(player.screen.stamp, at)),
      /** Makes a click on the present screen, which arrives when the returned function is called. */
      aim: (position) => player.flip.bind(null, player.screen.stamp, position),
    };
    function send(screen) {
      player.screens.push((player.screen = screen));
      return then(screen);
    }
    return Object.assign(player, room.join(seat, send));
  }
  return { ...room, sit: (seat) => sitWith(seat, () => {}), sitWith, now: room.getSnapshot };
}

/** A `save` that ends when the test says so. */
export function slowSave() {
  const calls = [];
  const save = (game) => new Promise((resolve, reject) => calls.push({ game, resolve, reject }));
  return { save, calls, saved: () => calls.map(({ game }) => game.revealed) };
}

export const FAULT = new Error('It is down.');

export function fail() {
  throw FAULT;
}

export function rethrow(error) {
  throw error;
}

/** A store whose `save` fails while it `isDown`, and the times at which it was called. */
export function storeThat(failure) {
  const store = { isDown: true, times: [], game: undefined };
  function save(game) {
    store.times.push(Date.now());
    if (store.isDown) fail();
    store.game = game;
  }
  return Object.assign(store, { save: failure === 'throws' ? save : async (game) => save(game) });
}

/** The list of what `console.error` is given until the test ends. */
export function watchConsole() {
  const printed = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((error) => printed.push(error));
  onTestFinished(() => spy.mockRestore());
  return printed;
}

/** The reasons of the rejections that nobody handles while `act` runs. */
export async function unhandledIn(act) {
  const [others, reasons] = [process.listeners('unhandledRejection'), []];
  process
    .removeAllListeners('unhandledRejection')
    .on('unhandledRejection', (reason) => reasons.push(reason));
  try {
    await act();
    await vi.advanceTimersByTimeAsync(0);
    return reasons;
  } finally {
    process.removeAllListeners('unhandledRejection');
    for (const listener of others) process.on('unhandledRejection', listener);
  }
}
