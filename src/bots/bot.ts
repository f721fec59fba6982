import { checkAwaitsCard } from '../game/legal.js';
import { readObservation } from '../guards/observation.js';
import type { Observation } from '../views/observe.js';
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
    observation = readObservation(observation);
    checkAwaitsCard(observation.phase);
    checkFunction(rng, 'rng');
    const positions = shortlist(observation);
    return positions[drawIndex(rng, positions.length)]!;
  };
}

/** The items with the highest value. */
export function bestOf<T>(items: readonly T[], valueOf: (item: T) => number): T[] {
  const best = Math.max(...items.map(valueOf));
  return items.filter((item) => valueOf(item) === best);
}
