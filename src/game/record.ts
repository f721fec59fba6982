import { isNumber } from '../input/shape.js';
import type { Game, Turn } from './state.js';

/** One step of a game: a position that was revealed, or the call that ended a turn. */
export type Move = number | 'endTurn';

/** The parts of a game, an observation or a save that say what was played. */
export interface PlayRecord extends Pick<Game, 'revealed'> {
  readonly turns: readonly Pick<Turn, 'positions'>[];
}

/** Every move since the deal, in the order played. */
export function movesOf({ turns, revealed }: PlayRecord): Move[] {
  const moves: Move[] = [];
  for (let played = 0; played < turns.length; played++) {
    const { positions } = turns[played]!;
    moves.push(positions[0], positions[1], 'endTurn');
  }
  moves.push(...revealed);
  return moves;
}

/** Every position shown since the deal, in order, repeats included. */
export function flipsOf(record: PlayRecord): number[] {
  return movesOf(record).filter(isNumber);
}
