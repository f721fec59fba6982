// Freezing is half the cost of a move, so the lists that come up in game after game are made once
// and shared. The largest board needs 6,400 of them.
const zeros: (readonly number[])[] = [];
const singles: (readonly [number])[] = [];
const couples: (readonly [number, number])[][] = [];

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

export function noScores(players: number): readonly number[] {
  return (zeros[players] ??= Object.freeze(Array.from({ length: players }, () => 0)));
}

export function oneUp(position: number): readonly [number] {
  return (singles[position] ??= Object.freeze([position] as const));
}

export function twoUp(first: number, second: number): readonly [number, number] {
  return ((couples[first] ??= [])[second] ??= Object.freeze([first, second] as const));
}
