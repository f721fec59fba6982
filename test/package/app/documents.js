// A game and a table as Mongoose documents, as a query would give them. It needs no database.
import { isDeepStrictEqual } from 'node:util';
import { createGame, playTurn, restoreGame, reveal } from 'memoria-de-baralho';
import { createTable, playCard, restoreTable, startRound } from 'memoria-de-baralho/tricks';
import mongoose from 'mongoose';

/** The schema of a state, from the state itself. */
function schemaOf(value) {
  if (Array.isArray(value)) return [schemaOf(value[0])];
  if (typeof value !== 'object') return value.constructor;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, schemaOf(part)]));
}

const documentOf = (name, state) =>
  mongoose.model(name, schemaOf(state)).hydrate(structuredClone(state));

const game = reveal(playTurn(createGame({ seed: 1 }), 0, 8), 1);
const hands = [
  ['cq', 'o2', 'o3'],
  ['cj', 'ea', 'e2'],
];
const started = startRound(createTable({ names: ['Ana', 'Rui'] }), { hands, trump: 'o' });
const table = ['cq', 'cj', 'ea'].reduce(playCard, started);
const [storedGame, storedTable] = [documentOf('Game', game), documentOf('Table', table)];

const outcomes = [
  [restoreGame(storedGame), game],
  [reveal(storedGame, 2), reveal(game, 2)],
  [restoreTable(storedTable), table],
  [playCard(storedTable, 'o2'), playCard(table, 'o2')],
];
console.log(outcomes.map(([got, expected]) => isDeepStrictEqual(got, expected)).join());
