import { createGame, endTurn, reveal } from '../../../dist/index.js';

export function play({ board, turns }) {
  let game = createGame({ board });
  for (const turn of turns) game = endTurn(reveal(reveal(game, turn[0]), turn[1]));
  return game.scores;
}
