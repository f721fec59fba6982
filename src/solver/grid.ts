import { type Card, rankOf, suitOf } from '../cards/card.js';
import { GameError } from '../error.js';
import { placesOf } from '../game/board.js';
import type { Rules } from '../game/rules.js';
import { kindOf, type MatchKind } from '../game/scoring.js';
import { cellAt, SIDE } from './knowledge.js';

/** A deck laid out as suits × ranks, and the number of pairs drawn from it. */
export interface Grid {
  readonly pairs: number;
  readonly suits: number;
  readonly ranks: number;
  readonly cells: readonly number[];
  readonly cellOf: ReadonlyMap<Card, number>;
  /** What two cells have in common, as `kinds[a][b]`. */
  readonly kinds: readonly (readonly MatchKind[])[];
}

const MAX_PAIRS = 6;
const MAX_TURNS = 10;

export function refuseRules(covered: string, got: string | number): never {
  throw new GameError('unsupported-rules', `The solver covers ${covered}; got ${got}.`);
}

/** Lays out the deck of rules that the solver covers, and refuses any others. */
export function gridOf(rules: Rules): Grid {
  const { players, turnsPerPlayer, deck } = rules;
  const pairs = placesOf(rules) / 2;
  if (players !== 2) refuseRules('two players', players);
  if (pairs > MAX_PAIRS) refuseRules(`up to ${MAX_PAIRS} pairs`, pairs);
  if (turnsPerPlayer === null || turnsPerPlayer > MAX_TURNS) {
    refuseRules(`up to ${MAX_TURNS} turns each`, turnsPerPlayer ?? 'no limit');
  }
  const suits = [...new Set(deck.map(suitOf))];
  const ranks = [...new Set(deck.map(rankOf))];
  if (ranks.length > SIDE || deck.length !== suits.length * ranks.length) {
    refuseRules(
      `a deck that has the same ranks, up to ${SIDE}, in each of its suits`,
      `${deck.length} cards in ${suits.length} suits and ${ranks.length} ranks`,
    );
  }
  const cellOf = new Map<Card, number>();
  const cards: Card[] = [];
  for (const card of deck) {
    const cell = cellAt(suits.indexOf(suitOf(card)), ranks.indexOf(rankOf(card)));
    cellOf.set(card, cell);
    cards[cell] = card;
  }
  const kinds = cards.map((a) => cards.map((b) => kindOf(a, b)));
  const cells = [...cellOf.values()].sort((a, b) => a - b);
  return { pairs, suits: suits.length, ranks: ranks.length, cells, cellOf, kinds };
}
