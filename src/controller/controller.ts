// A controller waits for one thing at a time. When the wait ends, it moves the game on:
//
//   waiting for   ended by           then
//   preview       previewMs          the first turn
//   person        a flip, or turnMs  reveal, or skipTurn
//   bot           botMs, its answer  reveal
//   review        reviewMs           endTurn
import { endTurn, reveal, skipTurn } from '../game/moves.js';
import { view } from '../game/view.js';
import type { Game, Position } from '../rules/state.js';
import { validateGame } from '../validation/game-state.js';
import { toIndex } from '../validation/legality.js';
import { validateFunction } from '../validation/values.js';
import { askForMove } from './bot-request.js';
import { createClock } from './clock.js';
import { createListeners } from './listeners.js';
import { type ControllerOptions, validateSettings } from './settings.js';
import { type Snapshot, snapshotOf } from './snapshot.js';

/**
 * A running game. It is a store by React's and Svelte's contracts, and its functions need no `this`.
 *
 * @group Running a game
 */
export interface Controller {
  /**
   * Calls a listener at once, and then after each change. The clock runs only while somebody is
   * subscribed, so there is nothing else to dispose of.
   *
   * @param listener - It is given each snapshot, in order, and may call any of these functions.
   * @returns A function that ends the subscription.
   * @throws `invalid-option` if `listener` is not a function.
   */
  readonly subscribe: (listener: (snapshot: Snapshot) => void) => () => void;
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
   * Shows a card for the person on turn. In a review after which that person goes on, a face-down
   * card ends the review at once, and is their next first card.
   *
   * @param position - The place that was clicked.
   * @returns Whether the card was shown. At the wrong time or place, nothing changes.
   */
  readonly flip: (position: Position) => boolean;
  /**
   * Replaces the game. It cancels every wait, drops any answer that a bot owes, and ends a pause.
   *
   * @param game - A new deal, a restored save or an undo, in any phase.
   * @throws `invalid-state` if `game` is not a game. The old game then goes on.
   */
  readonly load: (game: Game) => void;
  /** Stops the clock and refuses flips. A bot that owes an answer is asked again afterwards. */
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
  game = validateGame(game);
  const { times, bots, rngAt, onError } = validateSettings(options);
  const listeners = createListeners<Snapshot>(onError);
  const clock = createClock(endWait);
  let waitingFor: Snapshot['waitingFor'];
  let paused = false;
  // It stands for the answer that a bot owes. Any other answer is too late.
  let question: object | undefined;
  let snapshot: Snapshot;
  let revision = 0;

  function waitFor(next: Snapshot['waitingFor']): void {
    waitingFor = next;
    question = undefined;
    clock.set(times[next]);
  }

  /** Runs the clock if it should run. Returns its deadline. */
  function runClock(): number | null {
    const shouldRun = !paused && listeners.subscriptions.size > 0;
    if (question && !shouldRun) waitFor('bot');
    return clock.run(shouldRun);
  }

  function renewSnapshot(): void {
    const status = { waitingFor, paused, deadline: runClock(), revision: revision++ };
    snapshot = snapshotOf(game, status, !bots[game.player]);
  }

  function publish(): void {
    renewSnapshot();
    listeners.tellAll(snapshot);
  }

  function needOf({ phase, player }: Game): Snapshot['waitingFor'] {
    if (phase === 'over') return 'nothing';
    if (phase === 'review') return 'review';
    return bots[player] ? 'bot' : 'person';
  }

  function moveTo(next: Game): void {
    // A person's time is for the whole turn, so it runs on after the first card.
    if (waitingFor !== 'person' || next.phase !== 'second') waitFor(needOf(next));
    game = next;
    publish();
  }

  function endWait(): void {
    if (waitingFor === 'bot') askBot();
    else if (waitingFor === 'review') moveTo(endTurn(game));
    else if (waitingFor === 'person') moveTo(skipTurn(game));
    else moveTo(game);
  }

  function askBot(): void {
    const asked = (question = {});
    clock.set(null);
    askForMove(bots[game.player]!, game, rngAt(snapshot.step), (outcome) => {
      if (question !== asked) return;
      if ('game' in outcome) return moveTo(outcome.game);
      setPaused(true);
      onError(outcome.error);
    });
    // If the bot is still thinking, the snapshot must lose its deadline.
    if (question === asked) publish();
  }

  function load(next: Game): void {
    game = validateGame(next);
    paused = false;
    waitFor(times.preview && view(game).step === 0 ? 'preview' : needOf(game));
    publish();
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
    publish();
  }

  function subscribe(listener: (snapshot: Snapshot) => void): () => void {
    const subscription = { listener: validateFunction(listener, 'listener') };
    // Only the first subscription and the last change the deadline, so nobody else needs telling.
    const update = (): void => {
      if (runClock() !== snapshot.deadline) renewSnapshot();
    };
    const unsubscribe = (): void => {
      listeners.subscriptions.delete(subscription);
      update();
    };
    listeners.subscriptions.add(subscription);
    update();
    try {
      listeners.tell(subscription, snapshot);
    } catch (error) {
      // The caller will get no function with which to end this subscription.
      unsubscribe();
      throw error;
    }
    return unsubscribe;
  }

  load(game);
  return Object.freeze({
    subscribe,
    getSnapshot: () => snapshot,
    getGame: () => game,
    flip,
    load,
    pause: () => setPaused(true),
    resume: () => setPaused(false),
  });
}
