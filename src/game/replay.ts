import { catchFault, throwDamagedState, throwFault } from '../base/faults.js';
import { type Move, movesOf } from '../rules/history.js';
import { type Setup, startGame } from '../rules/setup.js';
import type { Game, Skip, State, Turn } from '../rules/state.js';
import {
  afterReveal,
  awaitsCard,
  mayShow,
  nextTurn,
  scoreTurn,
  skipOf,
  turnOf,
} from '../rules/turn.js';
import { validateGame } from '../validation/game-state.js';
import { sealGame } from '../validation/save-format.js';
import { endTurn, reveal, skipTurn } from './moves.js';

/** Plays moves from the deal, in linear time. Throws a fault for the first illegal move. */
export function rebuild(setup: Setup, moves: readonly Move[]): Game {
  // `afterTurn` and `afterSkip` copy the history, so here every state shares two growing arrays.
  const turns: Turn[] = [];
  const skips: Skip[] = [];
  let game: State = { ...startGame(setup), turns, skips };

  function throwIllegal(step: number): never {
    const end = moves.slice(step).find((move) => typeof move !== 'number');
    const turn = end === 'endTurn' ? `turns[${turns.length}].positions` : `skips[${skips.length}]`;
    throwFault(end ? turn : 'revealed', 'be legal at that point in the game');
  }

  for (const [step, move] of moves.entries()) {
    if (move === 'endTurn') {
      const turn = turnOf(game);
      turns.push(turn);
      game = scoreTurn(game, turn);
    } else if (move === 'skipTurn') {
      if (!awaitsCard(game.phase)) throwIllegal(step);
      skips.push(skipOf(game));
      game = nextTurn(game, false);
    } else {
      if (!mayShow(game, move)) throwIllegal(step);
      game = afterReveal(game, move);
    }
  }
  return sealGame(game);
}

function* statesOf(game: Game): Generator<Game> {
  let state = sealGame(startGame(game));
  yield state;
  for (const move of movesOf(game)) {
    if (move === 'endTurn') state = endTurn(state);
    else if (move === 'skipTurn') state = skipTurn(state);
    else state = reveal(state, move);
    yield state;
  }
}

/**
 * Goes through a game from its deal, one move at a time.
 *
 * @param game - A game in any phase.
 * @returns The deal, and then the state after each move. Each state is made when it is asked for.
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, playTurn, replay } from 'memoria-de-baralho';
 *
 * const states = [...replay(playTurn(createGame(), 0, 1))];
 * states.map((state) => state.phase); // => ['first', 'second', 'review', 'first']
 * ```
 * @group Saves and history
 */
export function replay(game: Game): Iterable<Game> {
  game = validateGame(game);
  return { [Symbol.iterator]: () => statesOf(game) };
}

/**
 * Takes back the last `reveal`, `endTurn` or `skipTurn`. The player has already seen the card, so
 * an undo is a free look.
 *
 * @param game - A game in any phase.
 * @returns The state before the last move, or the deal if there has been no move.
 * @throws `invalid-state` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, playTurn, undo } from 'memoria-de-baralho';
 *
 * undo(playTurn(createGame(), 0, 1)).revealed; // => [0, 1]
 * ```
 * @group Saves and history
 */
export function undo(game: Game): Game {
  game = validateGame(game);
  return catchFault(() => rebuild(game, movesOf(game).slice(0, -1)), throwDamagedState);
}
