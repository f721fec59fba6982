import { expect, it } from 'vitest';
import { createGame, playTurn, result } from '../../src/index.js';
import cases from '../cases/games.json';

it.each(cases)('plays a whole game: $name', ({ rules, board, turns, result: expected }) => {
  let game = createGame({ ...rules, board });
  for (const [first, second] of turns) game = playTurn(game, first, second);
  expect(result(game)).toStrictEqual(expected);
});
