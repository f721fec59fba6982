import { GameError } from '../base/error.js';
import { describe } from '../base/faults.js';
import { isNumber } from '../base/values.js';

/**
 * A random number generator, such as `Math.random`.
 *
 * @returns A number from 0 up to but not including 1.
 * @group Randomness
 */
export type Rng = () => number;

interface Host {
  crypto?: { getRandomValues?: (words: Uint32Array) => unknown };
}

// A call to `getRandomValues` costs more than a whole deal, so one call fills a batch of words.
const batch = /* @__PURE__ */ new Uint32Array(64);
let unused = 0;

/** Joins two 32-bit words into a number in [0, 1) that uses all 53 bits of a double. */
export function toFraction(high: number, low: number): number {
  return ((high >>> 5) * 2 ** 26 + (low >>> 6)) / 2 ** 53;
}

/** Makes an `Rng` from the best source that the host has. */
export function systemRng(): Rng {
  const { crypto } = globalThis as Host;
  if (!crypto?.getRandomValues) return Math.random;
  // Each deal starts a new batch, so that two copies of one process cannot deal alike.
  unused = 0;
  return () => {
    if (unused === 0) {
      crypto.getRandomValues!(batch);
      unused = batch.length;
    }
    return toFraction(batch[--unused]!, batch[--unused]!);
  };
}

/** Draws an integer below `count`. It never retries, so a constant `Rng` cannot hang it. */
export function drawIndex(rng: Rng, count: number): number {
  const value: unknown = rng();
  if (isNumber(value) && value >= 0 && value < 1) return Math.floor(value * count);
  throw new GameError(
    'invalid-rng',
    `An Rng must return a number from 0 to below 1; got ${describe(value)}.`,
  );
}
