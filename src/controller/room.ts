import { GameError } from '../base/error.js';
import { describe, throwFault } from '../base/faults.js';
import { deepFreeze } from '../base/freeze.js';
import {
  isObject,
  isThenable,
  pick,
  validateCallback,
  validateFunction,
  validateInteger,
  validateOptions,
} from '../base/values.js';
import { systemRng } from '../random/rng.js';
import { turnsUsedAfter } from '../rules/ending.js';
import { turnsPlayedIn } from '../rules/history.js';
import type { Game, Position } from '../rules/state.js';
import { afterTurn } from '../rules/turn.js';
import { validateGame } from '../validation/game-state.js';
import { createAutosave } from './autosave.js';
import { startLoop } from './controller.js';
import type { ControllerEvent } from './events.js';
import type { Connection, Room, RoomOptions, RoomSnapshot } from './room-types.js';
import { createSeats, type Seating } from './seats.js';
import {
  type ControllerOptions,
  DEFAULT_SETTINGS,
  type Settings,
  validateSettings,
} from './settings.js';
import type { Snapshot } from './snapshot.js';

declare const console: { error(error: unknown): void };

/** A room's default `onError`. One that threw from a timer would end every room in the process. */
function print(error: unknown): void {
  console.error(error);
}

type Listener = (snapshot: Snapshot) => unknown;

/** What a room adds to a snapshot for all its connections alike. */
type Extras = Seating & Pick<RoomSnapshot, 'stamp'>;

/** Numbers the go that a click would belong to. In a lone player's review, that is the next one. */
function goOf(game: Game): number {
  const next = game.phase === 'review' && game.rules.players === 1 ? afterTurn(game) : game;
  return turnsUsedAfter(next.rules, turnsPlayedIn(next), next.matched.length / 2);
}

/**
 * Runs a game for players on different screens, over any transport.
 *
 * The clock starts when everyone is there, and then waits for nobody. A seat is there if it has a
 * bot, is connected, or has a move in this game. Once all are there at one time, turns stay timed
 * until the next `load`, whoever leaves.
 *
 * @param game - A game in any phase.
 * @param options - The pace, the bots, and how to save the game.
 * @returns A room. Its clock runs while somebody is connected or subscribed.
 * @throws `invalid-state` if `game` is not a game; `invalid-option` if an option is unknown, of the
 * wrong type or out of range. A preview would send the whole board, so `previewMs` is unknown.
 * @example
 * ```ts
 * import { createGame } from 'memoria-de-baralho';
 * import { createRoom, type RoomSnapshot } from 'memoria-de-baralho/controller';
 *
 * const room = createRoom(createGame(), { turnMs: 30_000 });
 * const screens: RoomSnapshot[] = [];
 * const first = room.join(0, (snapshot) => (screens[0] = snapshot));
 * const second = room.join(1, (snapshot) => (screens[1] = snapshot));
 * second.flip(screens[1]?.stamp, 4); // => false
 * first.flip(screens[0]?.stamp, 4); // => true
 * screens[1]?.revealed; // => [4]
 * await room.close();
 * ```
 * @group Running a room
 */
export function createRoom(game: Game, options?: RoomOptions): Room {
  game = validateGame(game);
  const keys = Object.keys(DEFAULT_SETTINGS).filter((key) => key !== 'previewMs');
  const given = validateOptions(options, [...keys, 'save']);
  const settings = validateSettings(pick(given, keys), { ...DEFAULT_SETTINGS, onError: print });
  const save = validateCallback(given.save, 'save');
  const seats = createSeats();
  // A listener may play on while a snapshot is still on its way to others, so each keeps its own.
  const extras = new WeakMap<Snapshot, Extras>();
  // It is random, so that no stamp outlives its game or its room, even across a restart.
  let loadId = systemRng()();
  let closing: Promise<void> | undefined;
  let hasReportedClosed = false;

  const autosave = createAutosave(game, save, (error) => listeners.report(error));
  const { controller, listeners, getSettings, publish, stop } = startLoop(game, settings, {
    holdsTurns: seats.isAnyAwaited,
    onSnapshot: (snapshot, ...state) => extras.set(snapshot, extrasOf(...state)),
    beforeListeners: autosave.keep,
  });
  const { getGame, getSnapshot } = controller;

  function extrasOf(game: Game, settings: Settings): Extras {
    return deepFreeze({ stamp: `${loadId} ${goOf(game)}`, ...seats.seatingOf(game, settings) });
  }

  function whileOpen<T>(act: (value: T) => void): (value: T) => void {
    return (value) => void (closing || act(value));
  }

  /** Only the first call is reported, so that an `onError` which calls `load` cannot loop. */
  function reportClosed(call: 'join' | 'load'): void {
    if (hasReportedClosed) return;
    hasReportedClosed = true;
    const cure = 'Open a new room once close() has resolved.';
    listeners.report(
      new GameError('room-closed', `The room is closed, so ${call}() does nothing. ${cure}`),
    );
  }

  function publishSeats(): void {
    const [shown, current] = [extras.get(getSnapshot()), extrasOf(getGame(), getSettings())];
    if (!closing && JSON.stringify(shown) !== JSON.stringify(current)) publish();
  }

  function count(seat: number, change: number): void {
    seats.count(seat, change);
    publishSeats();
  }

  /** A listener that rejects is reported like one that throws. Left alone, it would end the process. */
  function guarded(listener: Listener): Listener {
    validateFunction(listener, 'listener');
    return (snapshot) => {
      const outcome = listener(snapshot);
      if (isThenable(outcome)) Promise.resolve(outcome).catch(listeners.report);
    };
  }

  function subscribe(listener: Listener): () => void {
    return controller.subscribe(guarded(listener));
  }

  function snapshotFor(seat: number, snapshot: Snapshot): RoomSnapshot {
    const flippable = seat === snapshot.player ? snapshot.flippable : [];
    return deepFreeze({ ...snapshot, ...extras.get(snapshot)!, flippable, seat, now: Date.now() });
  }

  function join(seat: number, send: (snapshot: RoomSnapshot) => void): Connection {
    seat = validateInteger(seat, 'seat', 0, getGame().rules.players - 1);
    validateFunction(send, 'send');
    if (closing) reportClosed('join');
    let isConnected = true;
    let unsubscribe: (() => void) | undefined;

    function flip(stamp: unknown, position: unknown): boolean {
      const isOwnGo = seat === getGame().player && stamp === extras.get(getSnapshot())!.stamp;
      return isConnected && isOwnGo && controller.flip(position as Position);
    }

    function leave(): void {
      if (!isConnected) return;
      isConnected = false;
      unsubscribe?.();
      count(seat, -1);
    }

    try {
      // The newcomer is told first, as another listener may close the room when it hears of them.
      listeners.batch(() => {
        count(seat, 1);
        unsubscribe = subscribe((snapshot) => send(snapshotFor(seat, snapshot)));
      });
    } catch (error) {
      // `onError` has thrown, so the caller will get no connection to end.
      leave();
      throw error;
    }
    return Object.freeze({ flip, leave });
  }

  function load(next: Game): void {
    if (closing) return reportClosed('load');
    next = validateGame(next);
    loadId = systemRng()();
    seats.awaitAll();
    controller.load(next);
  }

  function configure(changes: ControllerOptions): void {
    if (isObject(changes) && changes.previewMs) {
      throwFault('previewMs', 'be 0, as a room sends no hidden card', describe(changes.previewMs));
    }
    controller.configure(changes);
    publishSeats();
  }

  function close(): Promise<void> {
    if (closing) return closing;
    closing = autosave.whenStored();
    stop();
    // What `onError` throws must not end the caller's wait, so it goes to a promise of its own.
    void new Promise(() => autosave.retry());
    return closing;
  }

  return Object.freeze({
    ...controller,
    subscribe,
    on: (event: ControllerEvent, listener: Listener) => controller.on(event, guarded(listener)),
    load,
    configure: whileOpen(configure),
    resume: whileOpen<void>(controller.resume),
    join,
    close,
  });
}
