import { GameError } from '../error.js';
import { describe } from '../input/describe.js';

/**
 * A source of chance: each call returns a number in [0, 1), as `Math.random` does.
 *
 * @group Randomness
 */
export type Rng = () => number;

interface Host {
  crypto?: { getRandomValues?: (words: Uint32Array) => unknown };
}

/** Joins two 32-bit words into a number in [0, 1) that uses all 53 bits of a double. */
export function fractionOf(high: number, low: number): number {
  return ((high >>> 5) * 2 ** 26 + (low >>> 6)) / 2 ** 53;
}

/** Draws from the best source that the host has. */
export function systemRng(): number {
  const { crypto } = globalThis as Host;
  if (!crypto?.getRandomValues) return Math.random();
  const words = new Uint32Array(2);
  crypto.getRandomValues(words);
  return fractionOf(words[0]!, words[1]!);
}

/** Draws a whole number below `count`. It never draws again, so a constant `Rng` cannot hang it. */
export function drawIndex(rng: Rng, count: number): number {
  const value: unknown = rng();
  if (typeof value === 'number' && value >= 0 && value < 1) return Math.floor(value * count);
  throw new GameError(
    'invalid-rng',
    `An Rng must return a number from 0 up to but not including 1; got ${describe(value)}.`,
  );
}
