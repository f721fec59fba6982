import { checkFunction, checkList } from '../input/options.js';
import { drawIndex, type Rng, systemRng } from './rng.js';

const MAX_ITEMS = 10_000_000;

/** Takes `count` of the items in random order, by Fisher–Yates. It rearranges `items`. */
export function drawFrom<T>(items: T[], count: number, rng: Rng): T[] {
  for (let place = 0; place < count; place++) {
    const other = place + drawIndex(rng, items.length - place);
    const item = items[other] as T;
    items[other] = items[place] as T;
    items[place] = item;
  }
  return items.slice(0, count);
}

/**
 * Returns a new array of the items in random order, every order being equally likely.
 *
 * @throws `invalid-option` unless `items` is an array of at most 10,000,000 and `rng` a function;
 * `invalid-rng` if `rng` leaves [0, 1).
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
  const copy = checkList(items, 'items', 0, MAX_ITEMS) as T[];
  checkFunction(rng, 'rng');
  return drawFrom(copy, copy.length, rng);
}
