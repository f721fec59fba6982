import { playTurn, result } from 'memoria-de-baralho';
import { expect, it } from 'vitest';
import { createConcentration, draw } from '../../docs/examples/emoji.js';

it('plays concentration on a 4 × 4 board: no points for a miss, and another go for a pair', () => {
  let game = createConcentration(1);
  const { board } = game;
  expect(draw(game)).toBe('⬜ ⬜ ⬜ ⬜\n'.repeat(4));

  game = playTurn(
    game,
    0,
    board.findIndex((card) => card !== board[0]),
  );
  expect(game).toMatchObject({ scores: [0, 0], player: 1 });
  for (const card of new Set(board))
    game = playTurn(game, board.indexOf(card), board.lastIndexOf(card));

  expect(result(game)).toMatchObject({ winner: 1, scores: [0, 8], reason: 'board-cleared' });
  const faces = draw(game).trim().split(/\s/);
  expect(faces.map((face) => faces.indexOf(face))).toEqual(
    board.map((card) => board.indexOf(card)),
  );
});
