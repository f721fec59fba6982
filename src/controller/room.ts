import { describe, throwFault } from '../base/faults.js';
import { deepFreeze } from '../base/freeze.js';
import {
  isObject,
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
import type { Connection, Room, RoomOptions, RoomSnapshot } from './room-types.js';
import { type ControllerOptions, DEFAULT_SETTINGS, type Settings } from './settings.js';
import type { Snapshot } from './snapshot.js';

/** What a room adds to a snapshot for all its connections alike. */
type Extras = Pick<RoomSnapshot, 'stamp' | 'present' | 'bots' | 'moved'>;

function hasMoved({ turns, skips = [], player, revealed }: Game, seat: number): boolean {
  const isOwn = (turn: { player: number }): boolean => turn.player === seat;
  return turns.some(isOwn) || skips.some(isOwn) || (player === seat && revealed.length > 0);
}

/** Numbers the go that a click would belong to. In a lone player's review, that is the next one. */
function goOf(game: Game): number {
  const next = game.phase === 'review' && game.rules.players === 1 ? afterTurn(game) : game;
  return turnsUsedAfter(next.rules, turnsPlayedIn(next), next.matched.length / 2);
}

/**
 * Runs a game for players on different screens, over any transport.
 *
 * Turns are timed once every seat has a bot, is connected, or has a move in this game. So the clock
 * waits for a player who has never come, and for nobody else.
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
  const keys = Object.keys(DEFAULT_SETTINGS).filter((key) => key !== 'previewMs');
  const given = validateOptions(options, [...keys, 'save']);
  const save = validateCallback(given.save, 'save');
  const connectionsAt: number[] = [];
  // A listener may play on while a snapshot is still on its way to others, so each keeps its own.
  const extras = new WeakMap<Snapshot, Extras>();
  // It is random, so that no stamp outlives its game or its room, even across a restart.
  let loadId = systemRng()();
  let closing: Promise<void> | undefined;

  const [controller, listeners, publish, getSettings] = startLoop(
    game,
    pick(given, keys),
    isAwaiting,
    (snapshot, ...state) => extras.set(snapshot, extrasOf(...state)),
  );
  const { getGame, getSnapshot } = controller;
  const autosave = createAutosave(getGame(), save, (error) => {
    const { onError } = getSettings();
    onError(error);
  });
  listeners.add({ topic: 'save', listener: () => autosave.keep(getGame()) });

  function isAwaiting(game: Game, { bots }: Settings): boolean {
    return game.scores.some(
      (_, seat) => !(bots[seat] || connectionsAt[seat] || hasMoved(game, seat)),
    );
  }

  function extrasOf(game: Game, { bots }: Settings): Extras {
    return deepFreeze({
      stamp: `${loadId} ${goOf(game)}`,
      present: game.scores.map((_, seat) => Boolean(connectionsAt[seat])),
      bots: game.scores.map((_, seat) => Boolean(bots[seat])),
      moved: game.scores.map((_, seat) => hasMoved(game, seat)),
    });
  }

  function whileOpen<T>(act: (value: T) => void): (value: T) => void {
    return (value) => void (closing || act(value));
  }

  function publishSeats(): void {
    const [shown, current] = [extras.get(getSnapshot()), extrasOf(getGame(), getSettings())];
    if (!closing && JSON.stringify(shown) !== JSON.stringify(current)) publish();
  }

  function count(seat: number, change: number): void {
    connectionsAt[seat] = (connectionsAt[seat] ?? 0) + change;
    publishSeats();
  }

  function subscribe(listener: (snapshot: Snapshot) => void): () => void {
    return controller.subscribe(whileOpen(validateFunction(listener, 'listener')));
  }

  function join(seat: number, send: (snapshot: RoomSnapshot) => void): Connection {
    seat = validateInteger(seat, 'seat', 0, getGame().rules.players - 1);
    validateFunction(send, 'send');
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
      count(seat, 1);
      // If a listener has moved and then joins, the move's save is still in the queue.
      autosave.keep(getGame());
      unsubscribe = subscribe((snapshot) =>
        send(Object.freeze({ ...snapshot, ...extras.get(snapshot)!, seat, now: Date.now() })),
      );
    } catch (error) {
      // The caller will get no connection to end.
      leave();
      throw error;
    }
    return Object.freeze({ flip, leave });
  }

  function load(next: Game): void {
    next = validateGame(next);
    loadId = systemRng()();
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
    closing ??= autosave.finish();
    controller.pause();
    return closing;
  }

  return Object.freeze({
    ...controller,
    subscribe,
    load: whileOpen(load),
    configure: whileOpen(configure),
    resume: whileOpen<void>(controller.resume),
    join,
    close,
  });
}
