import { endTurn, reveal } from './moves.js';
import { rebuild } from './rebuild.js';
import { checkHistory, refuseGame } from './shape.js';
import { type Game, startGame } from './state.js';

function* statesOf({ rules, board, turns, revealed }: Game): Generator<Game> {
  let game = startGame(rules, board);
  yield game;
  for (const { positions } of turns) {
    for (const position of positions) yield (game = reveal(game, position));
    yield (game = endTurn(game));
  }
  for (const position of revealed) yield (game = reveal(game, position));
}

/**
 * Goes through a game lazily: the deal, then the state after each `reveal` and `endTurn`.
 *
 * @throws `invalid-state`, at the call, if `game` is not a game.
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
  checkHistory(game);
  return { [Symbol.iterator]: () => statesOf(game) };
}

/**
 * Takes back one `reveal` or `endTurn`; a fresh deal stays a fresh deal.
 *
 * The player has already seen the card, so an undo is a free peek.
 *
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
  checkHistory(game);
  const { rules, board, turns, revealed } = game;
  const earlier =
    revealed.length > 0
      ? { turns, revealed: revealed.slice(0, -1) }
      : { turns: turns.slice(0, -1), revealed: turns.at(-1)?.positions ?? [] };
  return rebuild({ rules, board, ...earlier }, () => refuseGame(game));
}
