import { validateChoice, validateFunction } from '../base/values.js';
import { endTurn, reveal, skipTurn } from '../game/moves.js';
import { rngForStep } from '../random/chance.js';
import { stepOf } from '../rules/history.js';
import type { Game, Position } from '../rules/state.js';
import { validateGame } from '../validation/game-state.js';
import { toIndex } from '../validation/legality.js';
import { askForMove } from './bot-request.js';
import { createClock } from './clock.js';
import { type ControllerEvent, EVENTS, eventsOf } from './events.js';
import { createListeners, type Listeners } from './listeners.js';
import {
  type ControllerOptions,
  DEFAULT_SETTINGS,
  type Settings,
  validateSettings,
} from './settings.js';
import { type Snapshot, snapshotOf } from './snapshot.js';
import { createStopwatch, isTimed } from './stopwatch.js';
import { lengthOf, nextWait, type Wait } from './waits.js';

/**
 * A running game. It is a store by React's and Svelte's contracts, and its functions need no `this`.
 *
 * @group Running a game
 */
export interface Controller {
  /**
   * Calls a listener at once, and then after each change. The clock runs only while somebody is
   * subscribed, so there is nothing else to dispose of. If the last subscriber leaves and another
   * comes before the event loop has turned, it is as if nobody had left.
   *
   * @param listener - It gets each snapshot in order, and may call any of these functions.
   * @returns A function that ends the subscription.
   * @throws `invalid-option` if `listener` is not a function.
   */
  readonly subscribe: (listener: (snapshot: Snapshot) => void) => () => void;
  /**
   * Calls a listener each time that an event happens, after the subscribers. It does not start the
   * clock.
   *
   * @param event - The event to listen to.
   * @param listener - It gets the snapshot in which the event happened, and may call any of these
   * functions.
   * @returns A function that removes the listener.
   * @throws `invalid-option` if `event` is unknown, or `listener` is not a function.
   */
  readonly on: (event: ControllerEvent, listener: (snapshot: Snapshot) => void) => () => void;
  /**
   * Tells what to draw.
   *
   * @returns The same frozen snapshot, until something changes.
   */
  readonly getSnapshot: () => Snapshot;
  /**
   * Gives the game, to save it. It holds the hidden cards.
   *
   * @returns The game as it stands.
   */
  readonly getGame: () => Game;
  /**
   * Reads the stopwatch. It runs while the clock does, from a game's first move to the card or the
   * skip that ends the game. It counts a device's sleep, unless the game is paused.
   *
   * @returns The time played, in whole milliseconds.
   */
  readonly getElapsedMs: () => number;
  /**
   * Shows a card for the person on turn. If that person moves again after a review, a face-down card
   * ends the review early, and is their next first card.
   *
   * @param position - The cell that was clicked.
   * @returns Whether the card was shown. At the wrong time or position, nothing changes.
   */
  readonly flip: (position: Position) => boolean;
  /**
   * Replaces the game. It cancels the wait and any request to a bot, ends a pause, and sets the
   * stopwatch to 0.
   *
   * @param game - A new deal or a restored save, in any phase.
   * @throws `invalid-state` if `game` is not a game. The old game then goes on.
   */
  readonly load: (game: Game) => void;
  /**
   * Replaces the options that are given, and keeps the others and the game. If that changes the
   * length of the running wait, or who plays the seat on turn, the wait starts again. That
   * makes a new snapshot, so a subscriber that passes a new bot on every call never stops.
   *
   * @param options - The options to replace. `seed` and `rng` replace each other.
   * @throws `invalid-option` if an option is wrong. Nothing then changes.
   */
  readonly configure: (options: ControllerOptions) => void;
  /** Stops the clock and refuses flips. A bot that has yet to answer is asked again afterwards. */
  readonly pause: () => void;
  /** Goes on after a pause, with the time that the wait had left. */
  readonly resume: () => void;
}

/**
 * Runs a game: it turns cards back, ignores stray clicks, moves the bots and times turns.
 *
 * A bot that throws, rejects or names an illegal card pauses the game, and is reported to `onError`.
 *
 * @param game - A game in any phase.
 * @param options - The pace, and the bots.
 * @returns A controller. Its clock starts with the first subscription.
 * @throws `invalid-state` if `game` is not a game; `invalid-option` if an option is unknown, of the
 * wrong type or out of range.
 * @example
 * ```ts
 * import { createGame } from 'memoria-de-baralho';
 * import { createController } from 'memoria-de-baralho/controller';
 *
 * const { flip, getSnapshot, subscribe } = createController(createGame());
 * const stop = subscribe(({ cells }) => console.log(cells.map(({ card }) => card ?? '?').join(' ')));
 * [0, 0, 1, 2].map(flip); // => [true, false, true, false]
 * getSnapshot().waitingFor; // => 'review'
 * stop();
 * ```
 * @group Running a game
 */
export function createController(game: Game, options?: ControllerOptions): Controller {
  return startLoop(validateGame(game), validateSettings(options, DEFAULT_SETTINGS)).controller;
}

/** Where a room takes part in the loop. */
interface Hooks {
  /** Whether a person's clock must stand still. It is asked for each snapshot, whatever the wait. */
  readonly holdsTurns?: (game: Game, settings: Settings) => boolean;
  /** Is given each snapshot as it is made. */
  readonly onSnapshot?: (snapshot: Snapshot, game: Game, settings: Settings) => void;
  /** Is given the game after each change, before any listener is told of it. It may play on. */
  readonly beforeListeners?: (game: Game) => void;
}

/** A controller, and the parts of it that a room is built on. */
interface Loop {
  readonly controller: Controller;
  readonly listeners: Pick<Listeners, 'batch' | 'report'>;
  readonly getSettings: () => Settings;
  /** Makes a new snapshot, and tells the subscribers. */
  readonly publish: () => void;
  /** Pauses and ends every timer. The calls that are queued are the last that any listener gets. */
  readonly stop: () => void;
}

export function startLoop(game: Game, settings: Settings, hooks: Hooks = {}): Loop {
  let waitingFor: Wait;
  let paused = false;
  // Identifies the request that a bot has yet to answer. An answer to any other is too late.
  let pendingRequest: object | undefined;
  let snapshot: Snapshot;
  let revision = 0;
  let isWatched = false;
  let isStopped = false;
  const listeners = createListeners(report);
  const clock = createClock(endWait);
  const stopwatch = createStopwatch();
  // React ends an inline `subscribe` and starts it again on each render, within one task. It would
  // render for ever if that made a new snapshot, so the last subscriber leaves on a timer of 0 ms.
  const leaving = createClock(syncWatching);

  function report(error: unknown): void {
    const { onError } = settings;
    onError(error);
  }

  function waitFor(wait: Wait): void {
    waitingFor = wait;
    pendingRequest = undefined;
    clock.set(lengthOf(wait, game, settings));
  }

  /** Starts or stops the clock and the stopwatch. Returns the clock's deadline. */
  function syncClock(): number | null {
    const shouldRun = isWatched && !paused;
    const isHeld = hooks.holdsTurns?.(game, settings) && waitingFor === 'person';
    stopwatch.run(shouldRun && isTimed(game));
    return clock.run(shouldRun && !isHeld);
  }

  /** Only the first subscriber and the last change the deadline, so nobody else needs notifying. */
  function syncWatching(): void {
    leaving.set(null);
    if (isWatched === (listeners.has('change') && !isStopped)) return;
    isWatched = !isWatched;
    if (syncClock() !== snapshot.deadline) renewSnapshot();
  }

  function renewSnapshot(): void {
    const status = { waitingFor, paused, deadline: syncClock(), revision: revision++ };
    snapshot = snapshotOf(game, status, !settings.bots[game.player], snapshot);
    hooks.onSnapshot?.(snapshot, game, settings);
  }

  function publish(cause?: 'move'): void {
    renewSnapshot();
    if (isStopped) return;
    listeners.batch(() => {
      listeners.enqueue(['change', ...(cause ? eventsOf(snapshot) : [])], snapshot);
      hooks.beforeListeners?.(game);
    });
  }

  function moveTo(next: Game): void {
    game = next;
    // A person's time is for the whole turn, so it runs on after the first card.
    if (waitingFor !== 'person' || game.phase !== 'second') waitFor(nextWait(game, settings));
    publish('move');
  }

  function endWait(): void {
    syncWatching();
    if (!isWatched) return;
    if (waitingFor === 'bot') return askBot();
    if (waitingFor === 'review') return moveTo(endTurn(game));
    if (waitingFor === 'person') return moveTo(skipTurn(game));
    waitFor(nextWait(game, settings));
    publish();
  }

  function askBot(): void {
    const request = (pendingRequest = {});
    const { bots, seed, rng } = settings;
    clock.set(null);
    askForMove(bots[game.player]!, game, rngForStep({ seed, rng }, stepOf(game)), (outcome) => {
      if (pendingRequest !== request) return;
      syncWatching();
      if (!isWatched) return waitFor('bot');
      if ('game' in outcome) return moveTo(outcome.game);
      setPaused(true);
      report(outcome.error);
    });
    // If the bot is still thinking, the snapshot must lose its deadline.
    if (pendingRequest === request) publish();
  }

  function flip(position: Position): boolean {
    const index = toIndex(position, game.rules);
    if (!snapshot.flippable.some((open) => open === index)) return false;
    moveTo(reveal(waitingFor === 'review' ? endTurn(game) : game, position));
    return true;
  }

  function setPaused(next: boolean): void {
    if (paused === next) return;
    paused = next;
    if (pendingRequest) waitFor('bot');
    publish();
  }

  function start(next: Game, elapsedMs: number): void {
    game = next;
    paused = false;
    stopwatch.set(elapsedMs);
    waitFor(settings.previewMs > 0 && stepOf(game) === 0 ? 'preview' : nextWait(game, settings));
    publish();
  }

  function configure(changes: ControllerOptions): void {
    const old = settings;
    settings = validateSettings(changes, old);
    if (settings.elapsedMs !== undefined) stopwatch.set(settings.elapsedMs);
    const isNewPlayer = (old.bots[game.player] ?? null) !== (settings.bots[game.player] ?? null);
    const isNewLength = lengthOf(waitingFor, game, old) !== lengthOf(waitingFor, game, settings);
    // A bot that has been asked is past its botMs.
    if (!isNewPlayer && (!isNewLength || pendingRequest)) return;
    waitFor(waitingFor === 'preview' ? waitingFor : nextWait(game, settings));
    publish();
  }

  function subscribe(listener: (snapshot: Snapshot) => void): () => void {
    validateFunction(listener, 'listener');
    const subscription = { topic: 'change', listener } as const;
    const remove = listeners.add(subscription);
    const unsubscribe = (): void => {
      remove();
      leaving.set(0);
      leaving.run(isWatched && !listeners.has('change'));
    };
    syncWatching();
    try {
      if (!isStopped) listeners.notifyOne(subscription, snapshot);
    } catch (error) {
      // The caller will get no function with which to end this subscription.
      unsubscribe();
      throw error;
    }
    return unsubscribe;
  }

  function on(event: ControllerEvent, listener: (snapshot: Snapshot) => void): () => void {
    const topic = validateChoice(event, 'event', EVENTS);
    return listeners.add({ topic, listener: validateFunction(listener, 'listener') });
  }

  function stop(): void {
    isStopped = true;
    setPaused(true);
    syncWatching();
  }

  start(game, settings.elapsedMs ?? 0);
  const controller = Object.freeze({
    subscribe,
    on,
    getSnapshot: () => snapshot,
    getGame: () => game,
    getElapsedMs: stopwatch.read,
    flip,
    load: (next: Game) => start(validateGame(next), 0),
    configure,
    pause: () => setPaused(true),
    resume: () => setPaused(false),
  });
  return { controller, listeners, getSettings: () => settings, publish, stop };
}
