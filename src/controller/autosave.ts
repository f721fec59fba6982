// A room's latest game is always in one of three states:
//
//   state    meaning                         `save` is next called
//   stored   the store has it                when the game changes
//   saving   a save has yet to end           when that one ends, if the game has changed meanwhile
//   failed   its save threw or rejected      when the game changes, or the wait for a retry ends
import { isThenable } from '../base/values.js';
import type { Game } from '../rules/state.js';
import { createClock } from './clock.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

interface Autosave {
  /** Saves a game if it has changed: at once, or else when the running save has ended. */
  readonly keep: (game: Game) => void;
  /** Tries a failed save again, with no wait. */
  readonly retry: () => void;
  /** Resolves when the latest game is stored. It serves one caller. */
  readonly whenStored: () => Promise<void>;
}

/** Calls `save` until the latest game is stored, one call at a time. The first game counts as stored. */
export function createAutosave(
  latest: Game,
  save: (game: Game) => unknown,
  onError: (error: unknown) => void,
): Autosave {
  let state: 'stored' | 'saving' | 'failed' = 'stored';
  let waitMs: number;
  let onStored: (() => void) | undefined;
  // Only this clock lengthens the wait, so a burst of moves in a short outage does not delay a retry.
  const clock = createClock(() => {
    setWait(Math.min(2 * waitMs, LONGEST_WAIT_MS));
    retry();
  });

  function setWait(ms: number): void {
    waitMs = ms;
    clock.set(ms);
  }

  function start(): void {
    const game = latest;
    state = 'saving';
    try {
      const outcome = save(game);
      if (isThenable(outcome)) {
        return void Promise.resolve(outcome).then(
          () => succeed(game),
          (error: unknown) => fail(game, error),
        );
      }
    } catch (error) {
      return fail(game, error);
    }
    succeed(game);
  }

  function succeed(game: Game): void {
    setWait(FIRST_WAIT_MS);
    if (game !== latest) return start();
    state = 'stored';
    onStored?.();
  }

  function fail(game: Game, error: unknown): void {
    state = 'failed';
    clock.run(true);
    if (game !== latest) start();
    // This comes last, because `onError` may throw.
    onError(error);
  }

  function keep(game: Game): void {
    if (game === latest) return;
    latest = game;
    if (state !== 'saving') start();
  }

  function retry(): void {
    if (state === 'failed') start();
  }

  function whenStored(): Promise<void> {
    return state === 'stored' ? Promise.resolve() : new Promise((resolve) => (onStored = resolve));
  }

  setWait(FIRST_WAIT_MS);
  return { keep, retry, whenStored };
}
