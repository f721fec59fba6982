import { GameError } from '../base/error.js';
import { describe, type Fault, wordFault } from '../base/faults.js';
import { integerRange, isInteger, isNumber, isObject } from '../base/values.js';
import { cellCount, type Rules } from '../rules/rules.js';
import type { Phase, State } from '../rules/state.js';
import { mayShow } from '../rules/turn.js';

/** The index that a position stands for, or why it is not on the board. */
export function toIndex(position: unknown, rules: Rules): number | (Fault & { got: unknown }) {
  const outOf = (count: number): string => `be ${integerRange(0, count - 1)}`;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isInteger(position, 0, cellCount(rules) - 1)) return position + 0;
  if (!isObject(position) || !('row' in position || 'column' in position)) {
    const expected = `${outOf(cellCount(rules))}, or { row, column }`;
    return { field: 'position', expected, got: position };
  }
  const { row, column } = position;
  if (!isInteger(row, 0, rules.rows - 1)) {
    return { field: 'position.row', expected: outOf(rules.rows), got: row };
  }
  if (!isInteger(column, 0, rules.columns - 1)) {
    return { field: 'position.column', expected: outOf(rules.columns), got: column };
  }
  return row * rules.columns + column + 0;
}

export function assertAwaitsCard(phase: Phase): void {
  if (phase === 'over') throw new GameError('game-over', 'The game is over; start a new one.');
  if (phase === 'review') {
    throw new GameError('turn-complete', 'Two cards are already up; call endTurn.');
  }
}

export function assertAwaitsEndTurn(phase: Phase): void {
  if (phase === 'review') return;
  assertAwaitsCard(phase);
  throw new GameError('turn-incomplete', 'A turn ends once two cards are up; call reveal.');
}

/** Returns the index of a position that may be shown, and throws for any other. */
export function validateMove(game: State, position: unknown): number {
  assertAwaitsCard(game.phase);
  const index = toIndex(position, game.rules);
  if (!isNumber(index)) {
    throw new GameError('invalid-position', wordFault(index, describe(index.got)));
  }
  if (mayShow(game, index)) return index;
  const code = game.revealed.includes(index) ? 'already-revealed' : 'already-matched';
  throw new GameError(code, `The card at position ${index} is already up; choose another.`);
}
