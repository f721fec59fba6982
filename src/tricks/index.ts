/**
 * A four-seat table for trick games such as Sueca, Bisca and Sobe e Desce.
 *
 * @module memoria-de-baralho/tricks
 */
export { legalCards, playCard } from './play.js';
export { endRound, startRound } from './round.js';
export { createTable, type Play, type Table, type Trick } from './table.js';
export { type TableView, tableView } from './view.js';
export { trickWinner } from './winner.js';
