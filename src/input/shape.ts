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

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Unlike `every`, this tests the holes of a sparse list too. */
export function isListOf(value: unknown, isItem: (item: unknown) => boolean): value is unknown[] {
  return isList(value) && value.findIndex((item) => !isItem(item)) === -1;
}
