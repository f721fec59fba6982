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

function checkInDeck(card: Card, rules: Rules, refuse: Refuse): Card {
  if (rules.deck.includes(card)) return card;
  const accepted = isCard(card) ? 'from the deck' : `made of cards, each ${CARD_CODE}`;
  return refuse('board', accepted, describe(card));
}

/** Checks that a board could have been dealt under the rules, and returns a frozen copy. */
export function checkBoard(given: unknown, rules: Rules, refuse: Refuse): readonly Card[] {
  const places = placesOf(rules);
  const board = checkList(given, 'board', places, places, refuse) as Card[];
  const refuseCopies = (card: Card): never => {
    const copies = board.filter((other) => other === card).length;
    refuse('board', 'two of each card', `${copies} of "${card}"`);
  };
  const seen: Card[] = [];
  const paired: Card[] = [];
  for (const card of board) {
    if (!seen.includes(card)) seen.push(checkInDeck(card, rules, refuse));
    else if (!paired.includes(card)) paired.push(card);
    else refuseCopies(card);
  }
  if (paired.length < seen.length) refuseCopies(seen.find((card) => !paired.includes(card))!);
  return Object.freeze(board);
}
