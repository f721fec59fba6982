import { validateArray, validateFunction } from '../base/values.js';
import { drawIndex, type Rng, systemRng } from './rng.js';

const MAX_ITEMS = 10_000_000;

/** Takes `count` of the items in random order, by Fisher–Yates. It rearranges `items`. */
export function drawFrom<T>(items: T[], count: number, rng: Rng): T[] {
  for (let index = 0; index < count; index++) {
    const other = index + drawIndex(rng, items.length - index);
    const item = items[other] as T;
    items[other] = items[index] as T;
    items[index] = item;
  }
  return items.slice(0, count);
}

/**
 * Shuffles an array, so that every order is equally likely.
 *
 * @typeParam T - The type of the items.
 * @param items - An array of at most 10,000,000 items. It does not change.
 * @param rng - The generator. The default is the host's own.
 * @returns A new array of the same items.
 * @throws `invalid-option` if `items` is not such an array or `rng` is not a function;
 * `invalid-rng` if `rng` returns a number outside [0, 1).
 * @example
 * ```ts
 * import { seededRng } from 'memoria-de-baralho';
 * import { DECK, shuffle } from 'memoria-de-baralho/cards';
 *
 * shuffle(DECK, seededRng('sueca')).length; // => 40
 * ```
 * @group Shuffling and dealing
 */
export function shuffle<T>(items: readonly T[], rng: Rng = systemRng()): T[] {
  const copy = validateArray<T>(items, 'items', [0, MAX_ITEMS]);
  validateFunction(rng, 'rng');
  return drawFrom(copy, copy.length, rng);
}
