/**
 * A table of two to six seats for trick games such as Sueca, Bisca and Sobe e Desce.
 *
 * @module memoria-de-baralho/tricks
 */
export { legalCards, playCard } from './play.js';
export { restoreTable } from './restore.js';
export { endRound, startRound } from './round.js';
export { createTable, type Follow, type Play, type Table, type Trick } from './table.js';
export { type TableView, tableView } from './view.js';
export { SUECA_ORDER, trickWinner } from './winner.js';
