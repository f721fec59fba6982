import { indexOf } from './position.js';
import { refuseGame } from './shape.js';
import type { Game } from './state.js';

// Freezing is the dearest part of a move, so each list of shown positions is made once and shared
// by all games. The largest board has 6,400 such lists.
const singles: (readonly [number])[] = [];
const couples: (readonly [number, number])[][] = [];

export function oneUp(position: number): readonly [number] {
  return (singles[position] ??= Object.freeze([position] as const));
}

export function twoUp(first: number, second: number): readonly [number, number] {
  return ((couples[first] ??= [])[second] ??= Object.freeze([first, second] as const));
}

/** A position that is up this turn. It is checked, lest a damaged state spoil the shared lists. */
export function shownAt(game: Game, order: 0 | 1): number {
  return indexOf(game.revealed[order], game.rules) ?? refuseGame(game);
}
