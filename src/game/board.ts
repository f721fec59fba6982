import { type Card, CARD_CODE } from '../cards/card.js';
import { describe } from '../input/describe.js';
import { checkList, type Refuse } from '../input/options.js';
import { isObject, isWhole } from '../input/shape.js';
import type { Rng } from '../random/rng.js';
import { drawFrom } from '../random/shuffle.js';
import type { Rules } from './rules.js';

/**
 * A place on the board. It is an index that runs row by row, or a row and a column. All count from
 * 0, so the standard board has the indexes 0 to 11.
 *
 * @group Playing
 */
export type Position =
  | number
  | {
      /** The row, from the top. */
      readonly row: number;
      /** The column, from the left. */
      readonly column: number;
    };

export function placesOf(rules: Rules): number {
  return rules.rows * rules.columns;
}

/** The index that a position stands for, or `undefined` if it is not on the board. */
export function indexOf(position: unknown, rules: Rules): number | undefined {
  // `Math.abs` turns -0, which JSON cannot hold, into 0.
  if (isWhole(position, 0, placesOf(rules) - 1)) return Math.abs(position);
  if (!isObject(position)) return undefined;
  const { row, column } = position;
  const isOnBoard = isWhole(row, 0, rules.rows - 1) && isWhole(column, 0, rules.columns - 1);
  return isOnBoard ? indexOf(row * rules.columns + column, rules) : undefined;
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
  for (const card of board) {
    if (!rules.deck.includes(card)) {
      refuse('board', `made of cards from the deck, each ${CARD_CODE}`, describe(card));
    }
  }
  for (const card of board) {
    const copies = board.reduce((count, other) => (other === card ? count + 1 : count), 0);
    if (copies !== 2) refuse('board', 'two of each card', `${copies} of "${card}"`);
  }
  return Object.freeze(board);
}
