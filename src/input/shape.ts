import { GameError } from '../error.js';
import { describeType } from './describe.js';

/** An object whose fields have yet to be checked. */
export type Fields = Readonly<Record<string, unknown>>;

export const isList: (value: unknown) => value is readonly unknown[] = Array.isArray;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Whether it is an object of fields, rather than a list, a `Map`, a promise or the like. */
export function isRecord(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function isNumber(value: unknown): value is number {
  return typeof value === 'number';
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Unlike `every`, this tests the holes of a sparse list too. */
export function isListOf<T>(
  value: unknown,
  isItem: (item: unknown) => item is T,
): value is readonly T[] {
  if (!isList(value)) return false;
  for (let index = 0; index < value.length; index++) if (!isItem(value[index])) return false;
  return true;
}

export function refuseState(expected: string, value: unknown): never {
  throw new GameError('invalid-state', `Expected ${expected}; got ${describeType(value)}.`);
}
