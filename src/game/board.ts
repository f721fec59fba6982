import { type Card, CARD_CODE, isCard } from '../cards/card.js';
import { describe } from '../input/describe.js';
import { checkList, type Refuse } from '../input/options.js';
import type { Rng } from '../random/rng.js';
import { drawFrom } from '../random/shuffle.js';
import type { Rules } from './rules.js';

export function placesOf(rules: Rules): number {
  return rules.rows * rules.columns;
}

/** Draws the cards, lays each twice and shuffles. A seed's deal depends on this order of draws. */
export function dealBoard(rules: Rules, rng: Rng): readonly Card[] {
  const places = placesOf(rules);
  const chosen = drawFrom([...rules.deck], places / 2, rng);
  return Object.freeze(drawFrom([...chosen, ...chosen], places, rng));
}

/** Checks that a board could have been dealt under the rules, and returns a frozen copy. */
export function checkBoard(given: unknown, rules: Rules, refuse: Refuse): readonly Card[] {
  const places = placesOf(rules);
  const board = checkList(given, 'board', places, places, refuse) as Card[];
  const copies = Array<number>(rules.deck.length).fill(0);
  for (const card of board) {
    const index = rules.deck.indexOf(card);
    if (index < 0) {
      const accepted = isCard(card) ? 'from the deck' : `made of cards, each ${CARD_CODE}`;
      refuse('board', accepted, describe(card));
    }
    copies[index]!++;
  }
  const odd = copies.findIndex((count) => count !== 0 && count !== 2);
  if (odd >= 0) refuse('board', 'two of each card', `${copies[odd]!} of "${rules.deck[odd]!}"`);
  return Object.freeze(board);
}
