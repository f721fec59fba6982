import { type Card, RANKS, type Suit, SUITS } from './card.js';

function cardsOf(suit: Suit): readonly Card[] {
  return Object.freeze(RANKS.map((rank): Card => `${suit}${rank}`).reverse());
}

/**
 * The 40 cards as four arrays, in the order of {@link SUITS}, each from its ace down to its two.
 *
 * @group Decks
 */
export const DECK_BY_SUIT: readonly (readonly Card[])[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ SUITS.map(cardsOf),
);

/**
 * The 40 cards of the Portuguese deck: {@link DECK_BY_SUIT}, flattened.
 *
 * @group Decks
 */
export const DECK: readonly Card[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ DECK_BY_SUIT.flat(),
);

/**
 * The 16 aces, kings, queens and jacks of the memory game, in the order of {@link DECK}.
 *
 * @group Decks
 */
// prettier-ignore
export const FIGURE_DECK: readonly Card[] = /* @__PURE__ */ Object.freeze([
  'ca', 'ck', 'cq', 'cj',
  'oa', 'ok', 'oq', 'oj',
  'pa', 'pk', 'pq', 'pj',
  'ea', 'ek', 'eq', 'ej',
]);
