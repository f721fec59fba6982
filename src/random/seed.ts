import { describe, throwFault } from '../base/faults.js';
import { isNumber } from '../base/values.js';
import { type Rng, toFraction } from './rng.js';
import { type Words, xoshiro } from './xoshiro.js';

// A seed keeps its deal in every release, so nothing in this file may change what it computes.

/** Mixes each bit into the whole word, with the constants of MurmurHash3's finaliser. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** 32 bits could not reach every board, so the string is hashed into all 128. */
function hash(text: string): Words {
  let [a, b, c, d] = [1, 2, 3, 4];
  // The padding carries the last character round to every word.
  const padded = text + '..';
  for (let index = 0; index < padded.length; index++) {
    a = mix(a + d + padded.charCodeAt(index));
    b = mix(b + a);
    c = mix(c + b);
    d = mix(d + c);
  }
  return [a, b, c, d];
}

export function validateSeed(seed: unknown): string {
  if (typeof seed === 'string' || isNumber(seed)) return String(seed);
  throwFault('seed', 'be a string or a finite number', describe(seed));
}

/**
 * Makes an {@link Rng} that gives the same numbers for the same seed, in every release.
 *
 * @param seed - A string or a finite number. It is read as a string, so `42` and `'42'` agree. Whoever
 * can guess it knows the board.
 * @returns A new generator, at the start of the seed's sequence.
 * @throws `invalid-option` if the seed is not a string or a finite number.
 * @example
 * ```ts
 * import { seededRng } from 'memoria-de-baralho';
 *
 * seededRng(42)() === seededRng('42')(); // => true
 * ```
 * @group Randomness
 */
export function seededRng(seed: number | string): Rng {
  const next = xoshiro(hash(validateSeed(seed)));
  return () => toFraction(next(), next());
}
