// Long work is written once, as a generator of short steps. One caller runs the steps to their end,
// and another runs them a slice at a time.

// It is looked up when it is used, so that an app's fake timers work.
declare function setTimeout(callback: () => void, ms: number): unknown;

/** A step may give this, so that other code runs before the next. Work that runs at once ignores it. */
export const END_OF_SLICE = 'end of slice';

/** Work that can stop after any step. Some steps give its progress, from 0 to 1. */
export type Work<T> = Generator<number | typeof END_OF_SLICE | undefined, T>;

export type OnProgress = (fraction: number) => void;

const SLICE_MS = 8;

/** Lets any number of callers go on with one piece of work. Each step is done once. */
export function shared<T extends object>(start: () => Work<T>): () => Work<T> {
  let steps: Work<T> | undefined;
  let outcome: T | undefined;
  return function* () {
    while (!outcome) {
      const step = (steps ??= start()).next();
      // Work that has thrown is done and has no outcome, so the next caller starts it again.
      if (step.done) [outcome, steps] = [step.value, undefined];
      else yield step.value;
    }
    return outcome;
  };
}

// `onProgress` is called between steps. So it may go on with the same shared work itself, or
// throw, which leaves that work for the next caller.

export function runAtOnce<T>(steps: Work<T>, onProgress: OnProgress): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (typeof step.value === 'number') onProgress(step.value);
  }
}

export async function runInSlices(steps: Work<unknown>, onProgress: OnProgress): Promise<void> {
  let start = Date.now();
  for (const step of steps) {
    if (typeof step === 'number') onProgress(step);
    if (step !== END_OF_SLICE && Date.now() - start < SLICE_MS) continue;
    await new Promise<void>((resolve) => setTimeout(resolve, 0));
    start = Date.now();
  }
}
