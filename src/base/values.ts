// A `validate…` function returns a valid value, or a copy of it, and throws for any other. An
// `assert…` function only throws.
import { describe, quote, throwConflict, throwFault } from './faults.js';

/** An object whose fields have yet to be validated. */
export type Fields = Readonly<Record<string, unknown>>;

export type Validator<T> = (value: unknown, field: string) => T;

export const isArray: (value: unknown) => value is readonly unknown[] = Array.isArray;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Whether it is an object of fields, and not an array, a `Map`, a promise or the like. */
export function isRecord(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Whether `await` would wait for it, as it does for a promise or a query builder. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Fields | null | undefined)?.then === 'function';
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export function isInteger(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Whether an optional field is missing, or holds a default that a store or a schema put there. */
export function isUnset(value: unknown): boolean {
  return isArray(value) ? value.length === 0 : (value ?? 0) === 0 || value === false;
}

export function integerRange(min: number, max: number): string {
  return `a whole number from ${min}${max === Infinity ? '' : ` to ${max}`}`;
}

export function validateRecord(value: unknown, field: string): Fields {
  return isRecord(value) ? value : throwFault(field, 'be a plain object', describe(value));
}

/** Options may be left out, and may have only the given keys. */
export function validateOptions(value: unknown, keys: string[], field: string = 'options'): Fields {
  const options = value === undefined ? {} : validateRecord(value, field);
  for (const key in options) {
    if (keys.includes(key)) continue;
    throwConflict(`Unknown option ${quote(key)}. The ${field} are ${keys.join(', ')}`);
  }
  return options;
}

/** A plain copy of some fields. A spread would miss those that are getters on a prototype. */
export function pick(given: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, given[key]]));
}

/** The defaults, with each one replaced that is given and not `undefined`. */
export function withDefaults(given: Fields, defaults: object): Fields {
  const entries: [string, unknown][] = Object.entries(defaults);
  return Object.fromEntries(
    entries.map(([key, fallback]) => [key, given[key] === undefined ? fallback : given[key]]),
  );
}

export function validateString(value: unknown, field: string): string {
  return typeof value === 'string' ? value : throwFault(field, 'be a string', describe(value));
}

export function validateNumber(value: unknown, field: string): number {
  return isNumber(value) ? value : throwFault(field, 'be a finite number', describe(value));
}

export function validateInteger(value: unknown, field: string, min: number, max: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isInteger(value, min, max)) return value + 0;
  throwFault(field, `be ${integerRange(min, max)}`, describe(value));
}

export function integerValidator(min: number, max: number): Validator<number> {
  return (value, field) => validateInteger(value, field, min, max);
}

/** A limit is at least 1, or `null` for none. */
export function validateLimit(value: unknown, field: string, max: number): number | null {
  if (value === null || isInteger(value, 1, max)) return value;
  throwFault(field, `be null or ${integerRange(1, max)}`, describe(value));
}

export function validateChoice<T>(value: unknown, field: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throwFault(field, `be one of ${choices.map(String).join(', ')}`, describe(value));
}

export function validateFunction(value: unknown, field: string): (...args: unknown[]) => unknown {
  if (typeof value !== 'function') throwFault(field, 'be a function', describe(value));
  return value as (...args: unknown[]) => unknown;
}

/** A callback that is left out does nothing. */
export function validateCallback(value: unknown, field: string): (...args: unknown[]) => unknown {
  return value === undefined ? () => undefined : validateFunction(value, field);
}

/** Validates an array's length and then its items, holes included. Returns a copy. */
export function validateArray<T = unknown>(
  value: unknown,
  field: string,
  [min, max = min]: readonly [min: number, max?: number],
  validateItem?: Validator<T>,
): T[] {
  if (!isArray(value) || !isInteger(value.length, min, max)) {
    const length = max === Infinity ? `${min} or more` : min === max ? min : `${min} to ${max}`;
    throwFault(field, `be an array of ${length} items`, describe(value));
  }
  if (!validateItem) return [...value] as T[];
  return Array.from(value, (item, index) => validateItem(item, `${field}[${index}]`));
}
