import { GameError } from '../error.js';
import { checkCanShow, checkMove } from './legal.js';
import { indexOf, type Position } from './position.js';
import { checkGame, refuseGame } from './shape.js';
import { oneUp, twoUp } from './shared.js';
import { type Game, makeGame } from './state.js';
import { judgeTurn, passTurn } from './turn.js';

/** It is checked, or a damaged state could spoil a list that all games share. */
function firstShown(game: Game): number {
  return indexOf(game.revealed[0], game.rules) ?? refuseGame(game);
}

function refuseEnd(game: Game): never {
  checkCanShow(game.phase);
  throw new GameError(
    'turn-incomplete',
    `A turn ends with two cards up; got ${game.revealed.length}. Call reveal.`,
  );
}

/**
 * Shows a card. After the second, the game stays in `review` until {@link endTurn}.
 *
 * @throws `invalid-state`, `game-over`, `turn-complete`, `invalid-position`, `already-revealed` or
 * `already-matched`: the first that applies.
 * @example
 * ```ts
 * import { createGame, reveal } from 'memoria-de-baralho';
 *
 * const game = reveal(reveal(createGame(), 0), { row: 1, column: 2 });
 * game.revealed; // => [0, 5]
 * game.phase; // => 'review'
 * ```
 * @group Playing
 */
export function reveal(game: Game, position: Position): Game {
  checkGame(game);
  const index = checkMove(game, position);
  const isFirst = game.phase === 'first';
  const revealed = isFirst ? oneUp(index) : twoUp(firstShown(game), index);
  const phase = isFirst ? 'second' : 'review';
  return makeGame(game, phase, game.player, revealed, game.matched, game.scores, game.turns);
}

/**
 * Scores the two cards that are up, keeps them if they are a pair, and passes the turn.
 *
 * @throws `invalid-state`, `game-over` or `turn-incomplete`: the first that applies.
 * @example
 * ```ts
 * import { createGame, endTurn, reveal } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'cq', 'ck', 'cq'] });
 * endTurn(reveal(reveal(game, 0), 1)).scores; // => [30, 0]
 * ```
 * @group Playing
 */
export function endTurn(game: Game): Game {
  checkGame(game);
  if (game.phase !== 'review') refuseEnd(game);
  const turn = judgeTurn(game);
  return passTurn(game, turn, Object.freeze([...game.turns, turn]));
}

/**
 * Plays a whole turn: {@link reveal} twice, then {@link endTurn}.
 *
 * @throws What {@link reveal} throws.
 * @example
 * ```ts
 * import { createGame, playTurn } from 'memoria-de-baralho';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'cq', 'ck', 'cq'] });
 * playTurn(game, 0, 2).matched; // => [0, 2]
 * ```
 * @group Playing
 */
export function playTurn(game: Game, first: Position, second: Position): Game {
  return endTurn(reveal(reveal(game, first), second));
}
