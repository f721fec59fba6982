// Long work is written once, as a generator of short steps. A question runs the steps to their end,
// and `prepare` runs them a slice at a time.

// It is looked up when it is used, so that an app's fake timers work.
declare function setTimeout(callback: () => void, ms: number): unknown;

/** Work that can stop after any step. Some steps give the progress of a solve, from 0 to 1. */
export type Steps<T> = Generator<number | undefined, T>;

export type OnProgress = (fraction: number) => void;

/** A step is this many classes. With one, a solve would spend its time on stopping and starting. */
export const CLASSES_IN_A_STEP = 16;

const SLICE_MS = 8;

/** Lets any number of callers go on with one piece of work. Each step is done once. */
export function shared<T extends object>(start: () => Steps<T>): () => Steps<T> {
  let steps: Steps<T> | undefined;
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

// `onProgress` is called between steps. So it may ask a question, which goes on with the same shared
// work, or throw, which leaves that work for the next caller.

export function runAtOnce<T>(steps: Steps<T>, onProgress: OnProgress): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (step.value !== undefined) onProgress(step.value);
  }
}

export async function runInSlices(steps: Steps<unknown>, onProgress: OnProgress): Promise<void> {
  let start = Date.now();
  for (const fraction of steps) {
    if (fraction !== undefined) onProgress(fraction);
    if (Date.now() - start < SLICE_MS) continue;
    await new Promise<void>((resolve) => setTimeout(resolve, 0));
    start = Date.now();
  }
}
