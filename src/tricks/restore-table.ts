import { catchFault, throwFault } from '../base/faults.js';
import { seal } from '../base/mark.js';
import {
  assertAgrees,
  parseSave,
  throwDamagedSave,
  throwNotSave,
  validateVersion,
} from '../base/saves.js';
import {
  type Fields,
  isRecord,
  validateArray,
  validateInteger,
  validateNumber,
  validateRecord,
} from '../base/values.js';
import { validateDistinctCards } from '../cards/card.js';
import {
  DECK_SIZE,
  validateDeal,
  validateFollow,
  validateNames,
  validateOrder,
  validatePlay,
  validateTrump,
} from './table-validation.js';
import { type Play, type Table, withStock } from './table.js';
import { afterPlay, waitingTable } from './trick-rules.js';

const PLAYED = ['tricks', 'trick', 'tricksWon', 'player', 'phase', 'version'] as const;

/** Some stores drop an empty array. */
function validatePile(value: unknown, field: string): unknown[] {
  return validateArray(value ?? [], field, [0, DECK_SIZE]);
}

/** Every play of the round, in order, with the field that holds it. */
function validatePlays(save: Fields, seats: number): (Play & { field: string })[] {
  const playsIn = (value: unknown, name: string): (Play & { field: string })[] =>
    validateArray(value ?? [], name, [0, seats], (play, field) => ({
      ...validatePlay(play, field, seats),
      field,
    }));
  const finished = validateArray(save.tricks ?? [], 'tricks', [0, DECK_SIZE], (trick, field) =>
    playsIn(validateRecord(trick, field).plays, `${field}.plays`),
  );
  return [...finished.flat(), ...playsIn(save.trick, 'trick')];
}

/** The table without its round. */
function validateSeats(save: Fields): Table {
  const names = validateNames(save.names);
  const firstRound = save.phase === 'waiting' ? 0 : 1;
  return waitingTable({
    names,
    order: validateOrder(save.order),
    round: validateInteger(save.round, 'round', firstRound, Number.MAX_SAFE_INTEGER),
    totals: validateArray(save.totals, 'totals', [names.length], validateNumber),
  });
}

/** Firebase's Realtime Database drops empty hands, and turns a sparse array into an object. */
function validateHands(value: unknown, { names }: Table): unknown[][] {
  const isStray = (key: string): boolean => /^\d+$/.test(key) && Number(key) >= names.length;
  const hands = isRecord(value) ? value : validateArray(value ?? [], 'hands', [0, names.length]);
  if (Object.keys(hands).some(isStray)) {
    throwFault('hands', 'have no hand for a seat that is not at the table');
  }
  return names.map((_, seat) => validatePile(Reflect.get(hands, seat), `hands[${seat}]`));
}

/**
 * Plays the round again. A save does not say which cards were drawn, so each seat starts with all
 * that it has held, and nobody is made to follow suit.
 */
function replayRound(save: Fields, waiting: Table, held: readonly unknown[][]): Table {
  const seats = waiting.names.length;
  const plays = validatePlays(save, seats);
  const dealt = held.map((hand, seat) => [
    ...plays.filter((play) => play.player === seat).map((play) => play.card),
    ...hand,
  ]);
  validateDistinctCards(dealt.flat(), 'hands and plays');
  const savedStock = save.version === 2 ? validatePile(save.stock, 'stock') : [];
  const { hands, stock } = catchFault(
    () => validateDeal({ hands: dealt, stock: savedStock }, seats),
    ({ field, expected }) => throwFault(field === 'hands' ? 'hands and plays' : field, expected),
  );
  const leader = plays[0]?.player ?? validateInteger(save.player, 'player', 0, seats - 1);
  if (hands[leader]!.length === 0) throwFault('player', 'be a seat in play');

  const trump = validateTrump(save.trump ?? null);
  let table: Table = { ...waiting, phase: 'playing', trump, hands, player: leader };
  for (const { field, player, card } of plays) {
    assertAgrees(player, table.player, `${field}.player`);
    table = afterPlay(table, card);
  }
  if (save.version !== 2) return table;

  const follow = validateFollow(save.follow);
  if (table.phase === 'review' && stock.length > 0) {
    throwFault('stock', 'be empty once the hands are');
  }
  if (table.tricks.length === 0 && stock.length === 0 && follow === 'always') {
    throwFault('stock', 'not be missing from a round of version 2');
  }
  return withStock(table, stock, follow);
}

function replayTable(save: Fields): Table {
  validateVersion(save.version, 2);
  const waiting = validateSeats(save);
  const held = validateHands(save.hands, waiting);
  const table = save.phase === 'waiting' ? waiting : replayRound(save, waiting, held);
  assertAgrees(held, table.hands, 'hands');
  assertAgrees(save.trump ?? null, table.trump, 'trump');
  for (const field of PLAYED) assertAgrees(save[field], table[field], field);
  return seal(table, 'table');
}

/**
 * Opens a saved table.
 *
 * It plays the round's cards again, and refuses a save that disagrees with them. It does not check
 * that the players followed suit.
 *
 * @param saved - The text from `JSON.stringify(table)`, up to 16,000,000 characters, or its parsed
 * value. A missing or `null` array is taken as empty, and a missing `trump` as none. `hands` may be an
 * object by seat, as Firebase's Realtime Database gives it.
 * @returns The table, deeply frozen and without any key that an app or a store added.
 * @throws `invalid-save` if it is not a save or is damaged, naming the cause or the field;
 * `unsupported-version` if a later release wrote it.
 * @example
 * ```ts
 * import { createTable, restoreTable } from 'memoria-de-baralho/tricks';
 *
 * const text = JSON.stringify(createTable({ names: ['Ana', 'Rui'] }));
 * restoreTable(text).names; // => ['Ana', 'Rui']
 * ```
 * @group The table
 */
export function restoreTable(saved: unknown): Table {
  const save = parseSave(saved);
  if (save.handSizes && !save.hands) throwNotSave('a view, which lacks the hands');
  return catchFault(() => replayTable(save), throwDamagedSave);
}
