/**
 * A table of two to six seats for trick games such as Sueca, Bisca and Sobe e Desce.
 *
 * @module memoria-de-baralho/tricks
 */
export type { Card, Rank, Suit } from '../cards/card.js';
export { legalCards, playCard, trickWinner } from './play.js';
export { restoreTable } from './restore-table.js';
export { createTable, endRound, startRound } from './round.js';
export { type TableView, tableView } from './table-view.js';
export { type Follow, type Play, SUECA_ORDER, type Table, type Trick } from './table.js';
