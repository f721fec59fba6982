import { stepOf } from '../rules/history.js';
import type { Game } from '../rules/state.js';
import { afterTurn } from '../rules/turn.js';

interface Stopwatch {
  readonly read: () => number;
  readonly set: (ms: number) => void;
  readonly run: (shouldRun: boolean) => void;
}

/** A game is timed from its first move to the card or the skip that ends it. */
export function isTimed(game: Game): boolean {
  const { phase } = game.phase === 'review' ? afterTurn(game) : game;
  return stepOf(game) > 0 && phase !== 'over';
}

export function createStopwatch(): Stopwatch {
  let elapsed = 0;
  let isRunning = false;
  let lastRead = 0;

  function read(): number {
    const time = Date.now();
    // The system's clock may have been set back.
    if (isRunning) elapsed += Math.max(0, time - lastRead);
    lastRead = time;
    return elapsed;
  }

  function set(ms: number): void {
    lastRead = Date.now();
    elapsed = ms;
  }

  function run(shouldRun: boolean): void {
    read();
    isRunning = shouldRun;
  }

  return { read, set, run };
}
