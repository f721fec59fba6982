import { checkCanShow } from '../game/legal.js';
import { checkObservation } from '../game/observation-shape.js';
import type { Observation } from '../game/observe.js';
import { checkFunction } from '../input/options.js';
import { drawIndex, type Rng } from '../random/rng.js';

/**
 * An opponent: it returns the position to show next. It is handed what has been shown and a source
 * of chance, and never the board, so it cannot cheat.
 *
 * @group Opponents
 */
export type Bot = (observation: Observation, rng: Rng) => number;

/** Makes a bot that picks evenly among the positions that `shortlist` names. */
export function botFrom(shortlist: (observation: Observation) => readonly number[]): Bot {
  return (observation, rng) => {
    checkObservation(observation);
    checkCanShow(observation.phase);
    checkFunction(rng, 'rng');
    const positions = shortlist(observation);
    return positions[drawIndex(rng, positions.length)]!;
  };
}

/** The items with the highest worth. */
export function bestOf<T>(items: readonly T[], worthOf: (item: T) => number): T[] {
  const best = Math.max(...items.map(worthOf));
  return items.filter((item) => worthOf(item) === best);
}
