import type { Card } from '../cards/card.js';
import { type Result, result } from './result.js';
import { type Score, scoreOf } from './scoring.js';
import { checkGame } from './shape.js';
import { type Standing, standingOf } from './standing.js';
import type { Game } from './state.js';
import { judgeTurn } from './turn.js';

/**
 * One place on the board.
 *
 * @group Who sees what
 */
export interface Cell {
  /** Its index, row by row. */
  readonly position: number;
  /** Its row, from 0. */
  readonly row: number;
  /** Its column, from 0. */
  readonly column: number;
  /** Face down, shown this turn, or part of a pair that was found. */
  readonly state: 'hidden' | 'revealed' | 'matched';
  /** `null` exactly when it is hidden, after the game too. */
  readonly card: Card | null;
}

/**
 * What is on the table now: all that a screen or a network client needs, and safe to send.
 *
 * @group Who sees what
 */
export interface View extends Standing {
  /** Every place, row by row. */
  readonly cells: readonly Cell[];
  /** In `review`, what `endTurn` will award; otherwise `null`. */
  readonly pending: Score | null;
  /** `null` until the game is over. */
  readonly result: Result | null;
}

function stateOf(game: Game, position: number): Cell['state'] {
  if (game.matched.includes(position)) return 'matched';
  return game.revealed.includes(position) ? 'revealed' : 'hidden';
}

function cellOf(game: Game, position: number, card: Card): Cell {
  const { columns } = game.rules;
  const state = stateOf(game, position);
  return Object.freeze({
    position,
    row: Math.floor(position / columns),
    column: position % columns,
    state,
    card: state === 'hidden' ? null : card,
  });
}

/**
 * Returns what anyone at the table can see now.
 *
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, reveal, view } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'cq', 'ck', 'cq'] });
 * view(reveal(game, 1)).cells.map((cell) => cell.card); // => [null, 'cq', null, null]
 * ```
 * @group Who sees what
 */
export function view(game: Game): View {
  checkGame(game);
  return Object.freeze(
    Object.assign(standingOf(game), {
      cells: Object.freeze([...game.board].map((card, position) => cellOf(game, position, card))),
      pending: game.phase === 'review' ? scoreOf(judgeTurn(game).kind, game.rules.points) : null,
      result: result(game),
    }),
  );
}
