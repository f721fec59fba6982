import { isCard } from '../cards/card.js';
import type { Game } from '../game/state.js';
import { isObject } from '../input/shape.js';
import { refuseState } from '../input/state.js';
import { copyList, copyPlay, describeState, hasPlayShape } from './play.js';

function hasGameShape(value: unknown): value is Game {
  return isObject(value) && value.version === 1 && hasPlayShape(value, value.board);
}

function copyGame(game: Game): Game {
  const board = copyList(game.board, 'board', isCard);
  return Object.freeze({ version: game.version, board, ...copyPlay(game) });
}

/**
 * The door for games: the code behind it trusts their types. A frozen game is used as it is. Any
 * other is checked item by item and copied, because a draft or a proxy may change or be revoked.
 * Whether play could have led to the game is a question for `restoreGame`.
 */
export function readGame(value: unknown): Game {
  if (!hasGameShape(value)) {
    refuseState('a whole game, from createGame, a move or restoreGame', describeState(value));
  }
  return Object.isFrozen(value) ? value : copyGame(value);
}
