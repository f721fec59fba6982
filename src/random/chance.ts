import { throwConflict } from '../base/faults.js';
import { type Fields, validateFunction } from '../base/values.js';
import { type Rng, systemRng } from './rng.js';
import { seededRng, validateSeed } from './seed.js';

/**
 * The source of randomness. Give at most one of the two. The default is the host's own randomness.
 *
 * @group Randomness
 */
export interface ChanceOptions {
  /** A string or a finite number. The same seed always gives the same outcome. */
  readonly seed?: number | string | undefined;
  /** Your own generator: a function that returns a number in [0, 1). */
  readonly rng?: Rng | undefined;
}

/** Returns the `Rng` that the options `seed` and `rng` stand for. */
export function validateChance({ seed, rng }: Fields): Rng {
  if (rng === undefined) return seed === undefined ? systemRng() : seededRng(seed as string);
  if (seed !== undefined) throwConflict('Give a seed or an rng, not both');
  return validateFunction(rng, 'rng') as Rng;
}

/** Throws for a `seed` or an `rng` beside an option that leaves nothing to chance. */
export function assertNoChance({ seed, rng }: Fields, option: string): void {
  if (seed === undefined && rng === undefined) return;
  throwConflict(`Give a ${option}, a seed or an rng, but only one`);
}

/** A bot's `Rng` for one move. The step is mixed into a seed, so one seed serves a whole game. */
export function rngForStep({ seed, rng }: Fields, step: number): Rng {
  return validateChance({
    seed: seed === undefined ? seed : `${validateSeed(seed)}, step ${step}`,
    rng,
  });
}
