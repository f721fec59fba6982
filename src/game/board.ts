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

function copiesOf(card: Card, board: Card[], from: number): number {
  let copies = 0;
  for (let place = from; place < board.length; place++) if (board[place] === card) copies++;
  return copies;
}

function refuseBoard(board: Card[], { deck }: Rules, refuse: Refuse): never {
  for (const card of board) {
    if (!isCard(card)) refuse('board', `made of cards, each ${CARD_CODE}`, describe(card));
    if (!deck.includes(card)) refuse('board', 'from the deck', describe(card));
  }
  const odd = board.find((card) => copiesOf(card, board, 0) !== 2)!;
  refuse('board', 'two of each card', `${copiesOf(odd, board, 0)} of "${odd}"`);
}

/** Checks that a board could have been dealt under the rules, and returns a frozen copy. */
export function checkBoard(given: unknown, rules: Rules, refuse: Refuse): readonly Card[] {
  const places = placesOf(rules);
  const board = checkList(given, 'board', places, places, refuse) as Card[];
  // A card counts once, at its last copy but one. Only pairs can make that half of the places.
  let pairs = 0;
  for (let place = 0; place < places; place++) {
    const card = board[place]!;
    if (copiesOf(card, board, place) === 2 && rules.deck.includes(card)) pairs++;
  }
  return 2 * pairs === places ? Object.freeze(board) : refuseBoard(board, rules, refuse);
}
