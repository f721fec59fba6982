// The mark on the states that the library returned. It is a private field, so a state stays plain
// JSON. A WeakSet would do the same, but slows `simulate`.
import { deepFreeze } from './freeze.js';

type StateKind = 'game' | 'observation' | 'table';

/** Its constructor returns its argument, so a subclass adds its fields to that object. */
class Target {
  constructor(target: object) {
    return target;
  }
}

class Mark extends Target {
  // An app's compiler may turn a private field into a property, which a copy or a draft then shows
  // too. So the mark says which object it was put on. It is a function, as Immer would draft an
  // object here, and make it one of the draft's keys.
  readonly #owner: () => object;
  readonly #kind: StateKind;

  constructor(state: object, kind: StateKind) {
    super(state);
    this.#owner = () => state;
    this.#kind = kind;
  }

  static isOn(value: object, kind: StateKind): boolean {
    return #owner in value && value.#owner() === value && value.#kind === kind;
  }
}

/** Marks a new, unfrozen object. Use the return value: bundlers drop a `new` that is unused. */
function mark<T extends object>(state: T, kind: StateKind): T {
  return new Mark(state, kind) as object as T;
}

export function isMarked(value: object, kind: StateKind): boolean {
  return Mark.isOn(value, kind);
}

/** Makes a new state fit to return: marked as ours, and deeply frozen. */
export function seal<T extends object>(state: T, kind: StateKind): T {
  return deepFreeze(mark(state, kind));
}
