import { throwNotState } from '../../base/faults.js';
import type { Card } from '../../cards/card.js';
import { turnsPlayedIn } from '../../rules/history.js';
import type { Observation } from '../../rules/observation.js';
import { cellCount } from '../../rules/rules.js';
import { BOTH_LOCATED, cardsSeenIn, cellsSeenIn, countsFrom, MATCHED, UNSEEN } from './counts.js';
import type { Knowledge } from './knowledge.js';

/** An observation in the solver's terms. */
export interface Encoding {
  /** The status of each card of the deck. */
  readonly statuses: readonly number[];
  /** By position, the id in the deck of each card that has been seen, and `null` for the rest. */
  readonly deckIds: readonly (number | null)[];
}

export function throwImpossible(): never {
  throwNotState('an observation from observe(game)', 'one that no game could give');
}

/** Encodes what is known, and throws for knowledge that no game could give. */
export function encodeKnowledge(observation: Observation, knowledge: Knowledge): Encoding {
  const { rules, known, matched, revealed, legalMoves } = observation;
  const statuses = Array<number>(Math.max(...knowledge.deckIds.values()) + 1).fill(UNSEEN);
  const locate = (card: Card): number => {
    const deckId = knowledge.deckIds.get(card) ?? throwImpossible();
    if (statuses[deckId]!++ === BOTH_LOCATED) throwImpossible();
    return deckId;
  };
  const deckIds = [...known].map((card) => (card === null ? null : locate(card)));

  const found = new Set([...matched].map((position) => deckIds[position] ?? throwImpossible()));
  for (const deckId of found) {
    if (statuses[deckId] !== BOTH_LOCATED) throwImpossible();
    statuses[deckId] = MATCHED;
  }

  const counts = countsFrom(statuses);
  const misses = turnsPlayedIn(observation) - found.size;
  const isPossible =
    matched.length === 2 * found.size &&
    cardsSeenIn(counts) <= cellCount(rules) / 2 &&
    cellsSeenIn(counts) <= 2 * misses + revealed.length &&
    [...revealed, ...legalMoves].every((position) => !found.has(deckIds[position]!));
  return isPossible ? { statuses, deckIds } : throwImpossible();
}
