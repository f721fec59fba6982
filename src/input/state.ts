import { GameError } from '../error.js';
import { isListOf } from './shape.js';

/** Refuses a game, an observation or a table. `got` must not quote it, as it holds hidden cards. */
export function refuseState(expected: string, got: string): never {
  throw new GameError('invalid-state', `Expected ${expected}; got ${got}.`);
}

/** Refuses a state unless every item of one of its lists has the right type. */
export function checkItems(list: unknown, field: string, isItem: (item: unknown) => boolean): void {
  if (!isListOf(list, isItem)) refuseState('an undamaged state', `a wrong item in ${field}`);
}
