import { type Card, isCard } from '../cards/card.js';
import { GameError } from '../error.js';
import { isListOf, isNumber, isObject, isWhole, refuseState } from '../input/shape.js';
import { type Play, SEATS, type Table } from './table.js';

const NEXT_CALL: Readonly<Record<Table['phase'], string>> = {
  waiting: 'startRound',
  playing: 'playCard',
  review: 'endRound',
};

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isSeat(value: unknown): boolean {
  return isWhole(value, 0, SEATS - 1);
}

function isHand(value: unknown): value is readonly Card[] {
  return isListOf(value, isCard);
}

function isPlay(value: unknown): value is Play {
  return isObject(value) && isSeat(value.player) && isCard(value.card);
}

function isBySeat(value: unknown, isItem: (item: unknown) => item is unknown): boolean {
  return isListOf(value, isItem) && value.length === SEATS;
}

export function checkTable(table: unknown): void {
  const isTable =
    isObject(table) &&
    table.version === 1 &&
    isBySeat(table.names, isText) &&
    isListOf(table.order, isText) &&
    Object.keys(NEXT_CALL).includes(table.phase as string) &&
    isNumber(table.round) &&
    isBySeat(table.hands, isHand) &&
    isSeat(table.player) &&
    isListOf(table.trick, isPlay) &&
    isListOf(table.tricks, isObject) &&
    isBySeat(table.tricksWon, isNumber) &&
    isBySeat(table.totals, isNumber);
  if (!isTable) refuseState('a whole table, from createTable or a move', table);
}

export function checkPhase(table: Table, phase: Table['phase']): void {
  checkTable(table);
  if (table.phase === phase) return;
  throw new GameError(
    'wrong-phase',
    `${NEXT_CALL[phase]} needs the phase "${phase}"; got "${table.phase}". ` +
      `Call ${NEXT_CALL[table.phase]}.`,
  );
}
