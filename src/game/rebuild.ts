import { isNumber } from '../input/shape.js';
import { canReveal } from './legal.js';
import { reveal } from './moves.js';
import { type Game, startGame, type Turn } from './state.js';
import { judgeTurn, passTurn } from './turn.js';

/** A game as its deal and the positions shown, which have yet to be checked. */
interface Moves extends Pick<Game, 'rules' | 'board'> {
  readonly turns: readonly { readonly positions: readonly unknown[] }[];
  readonly revealed: readonly unknown[];
}

/**
 * Plays the moves from the deal with the code that play uses, in time linear in their number.
 * `refuse` is told the field that holds the first illegal one.
 */
export function rebuild(moves: Moves, refuse: (field: string) => never): Game {
  let game = startGame(moves.rules, moves.board);
  const show = (positions: readonly unknown[], field: string): void => {
    for (const position of positions) {
      if (!isNumber(position) || !canReveal(game, position)) refuse(field);
      game = reveal(game, position);
    }
  };
  const turns: Turn[] = [];
  for (const { positions } of moves.turns) {
    show(positions, `turns[${turns.length}].positions`);
    const turn = judgeTurn(game);
    turns.push(turn);
    game = passTurn(game, turn, turns);
  }
  Object.freeze(turns);
  show(moves.revealed, 'revealed');
  return game;
}
