// The mark on the states that the library returned. It is a private field, so no copy, proxy or
// draft has it, and a state stays plain JSON. A WeakSet would do the same, but slows `simulate`.

export type StateKind = 'game' | 'observation' | 'table';

/** Its constructor returns its argument, so a subclass adds its fields to that object. */
class Target {
  constructor(target: object) {
    return target;
  }
}

class Mark extends Target {
  readonly #kind: StateKind;

  constructor(state: object, kind: StateKind) {
    super(state);
    this.#kind = kind;
  }

  static isOn(value: object, kind: StateKind): boolean {
    return #kind in value && value.#kind === kind;
  }
}

/** Marks a new, unfrozen object. Use the return value: bundlers drop a `new` that is unused. */
export function mark<T extends object>(state: T, kind: StateKind): T {
  return new Mark(state, kind) as object as T;
}

export function isMarked(value: object, kind: StateKind): boolean {
  return Mark.isOn(value, kind);
}
