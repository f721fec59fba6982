import { isArray, isObject } from './values.js';

/** Whether it is an array or a plain object, from any realm, and not a `Date`, say. */
function isData(value: object): boolean {
  if (isArray(value)) return true;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Freezes what is new in a value that the library built. A frozen part is already deeply frozen. */
export function deepFreeze<T>(value: T): T {
  if (!isObject(value) || Object.isFrozen(value) || !isData(value)) return value;
  if (isArray(value)) value.forEach(deepFreeze);
  else for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}

/** An empty object to copy a part into, or `undefined` if the part is shared and not copied. */
function emptyLike(part: object): object | undefined {
  if (isData(part)) return isArray(part) ? [] : {};
  // Immer also drafts sets, maps and some classes, and revokes its drafts afterwards.
  if (!Reflect.get(part, Symbol.for('immer-state'))) return undefined;
  if (part instanceof Set) return new Set();
  if (part instanceof Map) return new Map();
  return Object.create(Reflect.getPrototypeOf(part)) as object;
}

function fill(copy: object, part: object, copyOf: (item: unknown) => unknown): void {
  if (copy instanceof Set) {
    for (const item of part as Set<unknown>) copy.add(copyOf(item));
  } else if (copy instanceof Map) {
    for (const [key, item] of part as Map<unknown, unknown>) copy.set(key, copyOf(item));
  } else {
    for (const [key, item] of Object.entries(part)) {
      Object.defineProperty(copy, key, { value: copyOf(item), enumerable: true });
    }
  }
}

/** A deeply frozen copy of arrays, plain objects and drafts, whatever their depth and their cycles. */
export function frozenCopy<T>(value: T): T {
  const copies = new Map<object, object | undefined>();
  const copyOf = (part: unknown): unknown => {
    if (!isObject(part)) return part;
    if (!copies.has(part)) copies.set(part, emptyLike(part));
    return copies.get(part) ?? part;
  };
  const root = copyOf(value);
  // The loop also visits the parts that `copyOf` adds on the way.
  for (const [part, copy] of copies) {
    if (copy) fill(copy, part, copyOf);
    Object.freeze(copy);
  }
  return root as T;
}
