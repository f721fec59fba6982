import { GameError } from './error.js';

/** What is wrong with a field, as data. It reads "`field` must `expected`". */
export interface Fault {
  readonly field: string;
  readonly expected: string;
}

// Short, printable and not JSON: a longer string could be a board, and controls drive terminals.
const QUOTABLE = /^[^\p{C}[{]{0,32}$/u;

const faultsByError = /* @__PURE__ */ new WeakMap<object, Fault>();

/** Names a value's type and nothing of its content. */
export function describeType(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** Quotes a string for a message, unless it could be a state or a save. */
export function quote(text: string): string {
  return QUOTABLE.test(text) ? `"${text}"` : `of ${text.length} characters`;
}

export function describe(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return describeType(value);
  return `${QUOTABLE.test(value) ? 'the' : 'a'} string ${quote(value)}`;
}

export function wordFault({ field, expected }: Fault, got?: string): string {
  return got ? `${field} must ${expected}; got ${got}.` : `${field} must ${expected}.`;
}

/** Throws `invalid-option` for one field. `got` describes its value. */
export function throwFault(field: string, expected: string, got?: string): never {
  const error = new GameError('invalid-option', wordFault({ field, expected }, got));
  faultsByError.set(error, { field, expected });
  throw error;
}

/**
 * Runs option validators on a save or a state, and lets `onFault` throw another error in their
 * place. It gets the fault without the value, which might be a hidden card.
 */
export function catchFault<T>(validate: () => T, onFault: (fault: Fault) => never): T {
  try {
    return validate();
  } catch (error) {
    const fault = faultsByError.get(error as object);
    if (!fault) throw error;
    return onFault(fault);
  }
}

/** Throws `invalid-option` for options that conflict, where no one field is at fault. */
export function throwConflict(message: string): never {
  throw new GameError('invalid-option', `${message}.`);
}

/** Throws for a value that is not a game, an observation or a table. */
export function throwNotState(expected: string, got: string): never {
  throw new GameError('invalid-state', `Expected ${expected}; got ${got}.`);
}

export function throwDamagedState(fault: Fault): never {
  const message = `The state is damaged: ${wordFault(fault)} If it was stored, restore it.`;
  throw new GameError('invalid-state', message);
}
