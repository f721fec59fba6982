import { isArray, isObject } from './values.js';

/** Freezes what is new in a value that the library built. A frozen part is already deeply frozen. */
export function deepFreeze<T>(value: T): T {
  if (!isObject(value) || Object.isFrozen(value)) return value;
  if (isArray(value)) value.forEach(deepFreeze);
  else for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}
