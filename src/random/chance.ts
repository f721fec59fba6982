import { checkFunction, refuseOption } from '../input/options.js';
import { type Rng, systemRng } from './rng.js';
import { seededRng } from './seed.js';

/**
 * Where chance comes from: give one of the two, or neither for the host's own randomness.
 *
 * @group Randomness
 */
export interface ChanceOptions {
  /** Makes the outcome repeatable. */
  readonly seed?: number | string | undefined;
  /** A source of chance of your own. */
  readonly rng?: Rng | undefined;
}

/** Picks the `Rng` that a caller's `seed` and `rng` stand for. */
export function chooseRng(seed: unknown, rng: unknown): Rng {
  if (rng === undefined) return seed === undefined ? systemRng() : seededRng(seed as string);
  if (seed !== undefined) refuseOption('seed', 'left out when there is an rng', 'both');
  return checkFunction(rng, 'rng') as Rng;
}
