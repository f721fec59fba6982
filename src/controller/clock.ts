// The timer functions are looked up when they are used, so that an app's fake timers work.
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** One wait, which can be stopped and then goes on with the time that it had left. */
interface Clock {
  /** Replaces the wait with one that is stopped. `null` is a wait that no timer ends. */
  set(ms: number | null): void;
  /** Starts or stops the wait. Returns when it ends, or `null` if it is not running. */
  run(shouldRun: boolean): number | null;
}

export function createClock(onEnd: () => void): Clock {
  let left: number | null = null;
  let deadline: number | null = null;
  let timer: unknown;

  function run(shouldRun: boolean): number | null {
    if (shouldRun && deadline === null && left !== null) {
      deadline = Date.now() + left;
      timer = setTimeout(onEnd, left);
    } else if (!shouldRun && deadline !== null) {
      clearTimeout(timer);
      // The system's clock may have been set back, or the timer may be late.
      left = Math.max(0, Math.min(left!, deadline - Date.now()));
      deadline = null;
    }
    return deadline;
  }

  function set(ms: number | null): void {
    run(false);
    left = ms;
  }

  return { set, run };
}
