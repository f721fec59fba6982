import { isCard } from '../cards/card.js';
import { isList, isNumber, isObject, isWhole } from '../input/shape.js';
import { checkItems, refuseState } from '../input/state.js';
import type { Observation } from '../views/observe.js';
import { copyList, copyPlay, describeState, hasPlayShape, isHistory } from './play.js';

function hasObservationShape(value: unknown): value is Observation {
  if (!isObject(value) || !isList(value.legalMoves)) return false;
  const awaitsCard = value.phase === 'first' || value.phase === 'second';
  const hasMoves = value.legalMoves.length > 0;
  return (
    hasPlayShape(value, value.known) &&
    hasMoves === awaitsCard &&
    (value.skips === undefined || isHistory(value.skips))
  );
}

function copyObservation(observation: Observation): Observation {
  const { turnsLeft, step } = observation;
  const play = copyPlay(observation, observation.skips);
  const known = copyList(observation.known, 'known', (card) => card === null || isCard(card));
  const legalMoves = copyList(observation.legalMoves, 'legalMoves', (position) =>
    isWhole(position, 0, known.length - 1),
  );
  checkItems(play.revealed, 'revealed', (position) => isCard(known[position as number]));
  checkItems([turnsLeft ?? 0, step], 'turnsLeft or step', isNumber);
  return Object.freeze({ ...play, legalMoves, turnsLeft, step, known });
}

/** The door for observations. It works as `readGame` does. */
export function readObservation(value: unknown): Observation {
  if (!hasObservationShape(value)) {
    refuseState('a whole observation, from observe(game)', describeState(value));
  }
  return Object.isFrozen(value) ? value : copyObservation(value);
}
