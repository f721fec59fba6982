import { isCard } from '../cards/card.js';
import type { Game } from '../game/state.js';
import { type Fields, isList, isObject, isText } from '../input/shape.js';
import { refuseState } from '../input/state.js';
import { copyList, copyPlay, describeState, hasPlayShape, isHistory } from './play.js';

function hasAdditions({ skips, faces }: Partial<Game>): boolean {
  return skips !== undefined || faces !== undefined;
}

function hasVersion2Shape(game: Fields): boolean {
  const { skips = [], faces = game.board, board } = game;
  return (
    hasAdditions(game) &&
    isHistory(skips) &&
    isList(faces) &&
    faces.length === (board as Game['board']).length
  );
}

function hasGameShape(value: unknown): value is Game {
  return (
    isObject(value) &&
    hasPlayShape(value, value.board) &&
    (value.version === 1 || (value.version === 2 && hasVersion2Shape(value)))
  );
}

function copyGame(game: Game): Game {
  // In version 1, `skips` and `faces` can only be keys that an app added.
  const { skips, faces }: Partial<Game> = game.version === 2 ? game : {};
  return Object.freeze({
    version: skips?.length || faces ? 2 : 1,
    board: copyList(game.board, 'board', isCard),
    ...copyPlay(game, skips),
    ...(faces && { faces: copyList(faces, 'faces', isText) }),
  });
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
  const hasStrayKeys = value.version === 1 && hasAdditions(value);
  return Object.isFrozen(value) && !hasStrayKeys ? value : copyGame(value);
}
