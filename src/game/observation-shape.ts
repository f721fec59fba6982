import { type Card, isCard } from '../cards/card.js';
import { isListOf, isNumber, isObject, refuseState } from '../input/shape.js';
import type { Observation } from './observe.js';
import { hasHistoryShape, hasPlayShape, isPositionList } from './shape.js';

function isCardOrNull(value: unknown): value is Card | null {
  return value === null || isCard(value);
}

function hasReadableItems(observation: Observation): boolean {
  const { rules, phase, known, revealed, legalMoves } = observation;
  return (
    hasHistoryShape(observation) &&
    isListOf(observation.scores, isNumber) &&
    isListOf(known, isCardOrNull) &&
    revealed.every((position) => known[position]) &&
    isPositionList(observation.matched, rules) &&
    isPositionList(legalMoves, rules) &&
    legalMoves.length > 0 === (phase === 'first' || phase === 'second')
  );
}

export function refuseObservation(value: unknown): never {
  refuseState('a whole observation, from observe(game)', value);
}

export function checkObservation(observation: Observation): void {
  const value: unknown = observation;
  if (!(isObject(value) && hasPlayShape(value, value.known) && hasReadableItems(observation))) {
    refuseObservation(value);
  }
}
