import { GameError } from '../error.js';
import { describe } from './describe.js';
import { type Fields, isList, isRecord, isWhole } from './shape.js';

/** Reports a bad field. Saves share the checks of options, but report in words of their own. */
export type Refuse = (field: string, accepted: string, got: string) => never;

export function refuseOption(field: string, accepted: string, got: string): never {
  throw new GameError('invalid-option', `${field} must be ${accepted}; got ${got}.`);
}

/** Checks that options, if given, are an object with none but the accepted keys. */
export function checkOptions(
  value: unknown,
  keys: readonly string[],
  field: string = 'options',
): Fields {
  if (value === undefined) return {};
  if (!isRecord(value)) refuseOption(field, 'a plain object', describe(value));
  for (const key in value) {
    if (!keys.includes(key)) {
      refuseOption(`Each key of ${field}`, `one of ${keys.join(', ')}`, describe(key));
    }
  }
  return value;
}

export function checkWhole(
  value: unknown,
  field: string,
  min: number,
  max: number,
  refuse: Refuse = refuseOption,
): number {
  if (!isWhole(value, min, max)) {
    refuse(field, `a whole number from ${min} to ${max}`, describe(value));
  }
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return value + 0;
}

/** Returns a copy of the list, in which a hole has become `undefined`. */
export function checkList(
  value: unknown,
  field: string,
  min: number,
  max: number,
  refuse: Refuse = refuseOption,
): unknown[] {
  if (!isList(value) || !isWhole(value.length, min, max)) {
    refuse(field, `a list of ${min === max ? min : `${min} to ${max}`}`, describe(value));
  }
  return [...value];
}

export function checkChoice<T>(
  value: unknown,
  field: string,
  choices: readonly T[],
  refuse: Refuse = refuseOption,
): T {
  if (!choices.includes(value as T)) {
    refuse(field, `one of ${choices.join(', ')}`, describe(value));
  }
  return value as T;
}

export function checkFunction(value: unknown, field: string): (...values: unknown[]) => unknown {
  if (typeof value !== 'function') refuseOption(field, 'a function', describe(value));
  return value as (...values: unknown[]) => unknown;
}

/** Returns an `onProgress` option, or a function that ignores progress if there is none. */
export function checkProgress(given: unknown = () => undefined): (fraction: number) => void {
  return checkFunction(given, 'onProgress');
}
