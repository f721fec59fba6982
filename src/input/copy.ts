import { isList, isObject } from './shape.js';

/** Whether it is a list or an object literal, from this realm or another, and not a `Date`, say. */
function isData(value: unknown): value is object {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return isList(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A deeply frozen copy of lists and plain objects, whatever their depth and their cycles. */
export function frozenCopy<T>(value: T): T {
  const copies = new Map<object, object>();
  const copyOf = (part: unknown): unknown => {
    if (!isData(part)) return part;
    if (!copies.has(part)) copies.set(part, isList(part) ? [] : {});
    return copies.get(part);
  };
  const root = copyOf(value);
  // The loop also visits the parts that `copyOf` adds on the way.
  for (const [part, copy] of copies) {
    for (const [key, item] of Object.entries(part)) {
      Object.defineProperty(copy, key, { value: copyOf(item), enumerable: true });
    }
    Object.freeze(copy);
  }
  return root as T;
}
