import { GameError } from '../base/error.js';
import { rankOf, suitOf } from '../cards/card.js';
import { cellCount, type Rules } from '../rules/rules.js';
import { SIDE } from './knowledge/grid.js';
import type { Knowledge } from './knowledge/knowledge.js';
import { nearMissKnowledge } from './knowledge/near-misses.js';
import { pairsOnlyKnowledge } from './knowledge/pairs-only.js';

const MAX_NEAR_MISS_PAIRS = 8;
const MAX_NEAR_MISS_TURNS = 10;

export function throwUnsupported(covered: string, thisGame: string): never {
  throw new GameError(
    'unsupported-rules',
    `The solver covers ${covered}, but this game ${thisGame}. knownPair and memoryBot() work on any game.`,
  );
}

export function assertTwoOfEach({ sharedFaces }: { readonly sharedFaces?: true }): void {
  if (sharedFaces) throwUnsupported('boards with two of each card', 'has sharedFaces');
}

function throwNearMisses(covered: string, had: string | number): never {
  throwUnsupported(`near misses with ${covered}`, `has ${had}`);
}

/** Chooses the knowledge for rules that the solver covers, and throws for any others. */
export function knowledgeFor(rules: Rules): Knowledge {
  const { players, turnsPerPlayer, deck, points } = rules;
  const pairs = cellCount(rules) / 2;
  if (players === 1) throwUnsupported('two players', 'has one. For a lone player, use par');
  if (players > 2) throwUnsupported('two players', `has ${players}`);
  if (points.suit === 0 && points.rank === 0) return pairsOnlyKnowledge(deck, pairs);

  if (pairs > MAX_NEAR_MISS_PAIRS) throwNearMisses(`up to ${MAX_NEAR_MISS_PAIRS} pairs`, pairs);
  if (turnsPerPlayer === null || turnsPerPlayer > MAX_NEAR_MISS_TURNS) {
    throwNearMisses(`up to ${MAX_NEAR_MISS_TURNS} turns each`, turnsPerPlayer ?? 'no limit');
  }
  const suits = [...new Set(deck.map(suitOf))];
  const ranks = [...new Set(deck.map(rankOf))];
  if (ranks.length > SIDE || deck.length !== suits.length * ranks.length) {
    throwNearMisses(
      `a deck that has the same ranks, up to ${SIDE}, in each suit`,
      `${deck.length} cards in ${suits.length} suits and ${ranks.length} ranks`,
    );
  }
  return nearMissKnowledge(deck, suits, ranks, pairs);
}
