import { deepFreeze } from '../base/freeze.js';
import { seal } from '../base/mark.js';
import type { Card } from '../cards/card.js';
import { type Result, resultOf } from '../rules/ending.js';
import { turnsPlayedIn } from '../rules/history.js';
import {
  type Observation,
  observationOf,
  type Standing,
  standingOf,
} from '../rules/observation.js';
import type { MatchKind, Score } from '../rules/scoring.js';
import type { Game } from '../rules/state.js';
import { turnOf } from '../rules/turn.js';
import { validateGame } from '../validation/game-state.js';

/**
 * One cell of the board.
 *
 * @group Who sees what
 */
export interface Cell {
  /** Its index, row by row, from 0. */
  readonly position: number;
  /** Its row, from 0. */
  readonly row: number;
  /** Its column, from 0. */
  readonly column: number;
  /** Whether its card is face down, was shown in this turn, or is part of a pair that was found. */
  readonly state: 'hidden' | 'revealed' | 'matched';
  /** Its card. It is `null` while face down, even after the game, and always in a game with faces. */
  readonly card: Card | null;
  /** Its face, in a game that has faces. The field is absent while the card is face down. */
  readonly face?: string;
}

/**
 * What just happened: a turn that was finished or skipped. It holds no card or face.
 *
 * @group Who sees what
 */
export interface LastTurn {
  /** Whose turn it was, counting from 0. */
  readonly player: number;
  /** The two positions shown. For a skip, it is the one card that was up, or none. */
  readonly positions: readonly number[];
  /** What the two cards had in common. For a skip it is `'none'`. */
  readonly kind: MatchKind;
  /** The points that they earned. */
  readonly points: number;
  /** Whether the turn was given up with {@link skipTurn}. */
  readonly skipped: boolean;
}

/**
 * What the players can see now. It is all that a screen or a network client needs, and is safe to send.
 *
 * @group Who sees what
 */
export interface View extends Standing {
  /** Every cell, row by row. */
  readonly cells: readonly Cell[];
  /** What `endTurn` will award. It is `null` outside `review`. */
  readonly pending: Score | null;
  /** How the game ended. It is `null` while the game goes on. */
  readonly result: Result | null;
  /** How many turns have been finished or skipped, by all players together. */
  readonly turnsPlayed: number;
  /** The latest turn that was finished or skipped, until the next one ends. At first it is `null`. */
  readonly last: LastTurn | null;
}

function stateOf(game: Game, position: number): Cell['state'] {
  if (game.matched.includes(position)) return 'matched';
  return game.revealed.includes(position) ? 'revealed' : 'hidden';
}

/** What a position shows while it is up. The card under a face would tell what goes with what. */
export function frontOf({ board, faces }: Game, position: number): Pick<Cell, 'card' | 'face'> {
  return faces ? { card: null, face: faces[position]! } : { card: board[position]! };
}

function cellOf(game: Game, position: number): Cell {
  const { columns } = game.rules;
  const [row, column] = [Math.floor(position / columns), position % columns];
  const state = stateOf(game, position);
  if (state === 'hidden') return { position, row, column, state, card: null };
  return { position, row, column, state, ...frontOf(game, position) };
}

function pendingOf(game: Game): Score | null {
  if (game.phase !== 'review') return null;
  const { kind, points } = turnOf(game);
  return { kind, points };
}

function lastOf({ turns, skips }: Game): LastTurn | null {
  const [turn, skip] = [turns.at(-1), skips?.at(-1)];
  if (skip?.after !== turns.length) return turn ? { ...turn, skipped: false } : null;
  return { player: skip.player, positions: skip.revealed, kind: 'none', points: 0, skipped: true };
}

/**
 * Tells what the players can see now.
 *
 * @param game - A game in any phase.
 * @returns A frozen view, which holds no face-down card.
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
  game = validateGame(game);
  return deepFreeze({
    ...standingOf(game),
    cells: game.board.map((_, position) => cellOf(game, position)),
    pending: pendingOf(game),
    result: resultOf(game),
    turnsPlayed: turnsPlayedIn(game),
    last: lastOf(game),
  });
}

/**
 * Tells everything that has been shown so far, and nothing that has not.
 *
 * @param game - A game in any phase.
 * @returns A frozen observation, to give to a bot or the solver.
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, observe, playTurn } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'cq', 'ck', 'cq'] });
 * observe(playTurn(game, 0, 1)).known; // => ['ck', 'cq', null, null]
 * ```
 * @group Who sees what
 */
export function observe(game: Game): Observation {
  return seal(observationOf(validateGame(game)), 'observation');
}
