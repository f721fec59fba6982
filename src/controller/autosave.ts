import { isObject } from '../base/values.js';
import type { Game } from '../rules/state.js';

interface Autosave {
  /** Saves a game that has changed: at once, or else when the running save has ended. */
  keep(game: Game): void;
  /** Waits for the last save, and tries once more if it failed. */
  finish(): Promise<void>;
}

/** Calls `save` with the latest game, one call at a time. It goes on even if `onError` throws. */
export function createAutosave(
  latest: Game,
  save: (game: Game) => unknown,
  onError: (error: unknown) => void,
): Autosave {
  let isSaving = false;
  let hasFailed = false;
  let running: Promise<unknown> | undefined;

  function fail(error: unknown): void {
    hasFailed = true;
    onError(error);
  }

  function start(game: Game): void {
    function end(): void {
      [isSaving, running] = [false, undefined];
      if (latest !== game) start(latest);
    }
    [isSaving, hasFailed] = [true, false];
    try {
      const outcome = save(game);
      if (isObject(outcome)) running = Promise.resolve(outcome).catch(fail).finally(end);
    } catch (error) {
      fail(error);
    } finally {
      if (!running) end();
    }
  }

  function keep(game: Game): void {
    if (game === latest) return;
    latest = game;
    if (!isSaving) start(game);
  }

  async function finish(): Promise<void> {
    do await Promise.allSettled([running]);
    while (isSaving);
    if (hasFailed) start(latest);
    await running;
  }

  return { keep, finish };
}
