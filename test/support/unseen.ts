import { shuffle } from '../../src/cards/index.js';
import { createGame, seededRng } from '../../src/index.js';
import { flip, play } from './games.js';

/** The game's flips, played again on another board. */
export function playedOn(board, game, rules = game.rules) {
  const start = createGame({ ...rules, board });
  return flip(play(start, ...game.turns.flatMap((turn) => turn.positions)), ...game.revealed);
}

/** The same game, but with the unseen cards moved, and the wholly unseen pairs drawn anew. */
export function withOtherUnseenCards(game, seed) {
  const rng = seededRng(seed);
  const shown = new Set([...game.turns.flatMap((turn) => turn.positions), ...game.revealed]);
  const seen = new Set([...shown].map((position) => game.board[position]));
  const twins = game.board.filter((card, at) => !shown.has(at) && seen.has(card));
  const others = shuffle(game.rules.deck, rng).filter((card) => !seen.has(card));
  const pairs = others.slice(0, game.board.length / 2 - seen.size);
  const unseen = shuffle([...twins, ...pairs, ...pairs], rng);
  const board = game.board.map((card, at) => (shown.has(at) ? card : unseen.pop()));
  return playedOn(board, game);
}
