/**
 * The 40-card Portuguese deck: notation, names, parsing, shuffling and dealing.
 *
 * @module memoria-de-baralho/cards
 */
export type { Rng } from '../random/rng.js';
export { shuffle } from '../random/shuffle.js';
export { type Card, isCard, type Rank, rankOf, RANKS, type Suit, suitOf, SUITS } from './card.js';
export { deal } from './deal.js';
export { DECK, DECK_BY_SUIT, FIGURE_DECK } from './decks.js';
export { cardImage } from './image.js';
export { cardColor, cardLabel, cardName, type Locale } from './names.js';
export { parseCard, parseCards } from './parse.js';
