import { createGame, endTurn, reveal } from '../../src/index.js';

/** Position 0 makes a pair with 1, a suit with 2, a rank with 4 and nothing with 6. */
export const BOARD = 'ck ck cq cq pk pk pj pj cj cj pq pq'.split(' ');

/** Shows the positions in order, ending each turn that another flip follows. */
export function flip(start, ...positions) {
  return positions.reduce(
    (game, position) => reveal(game.phase === 'review' ? endTurn(game) : game, position),
    start,
  );
}

/** Shows the positions in order, ending every full turn. */
export function play(start, ...positions) {
  const game = flip(start, ...positions);
  return game.phase === 'review' ? endTurn(game) : game;
}

export const fresh = (rules = {}) => createGame({ board: BOARD, ...rules });

/** A game in each phase, with a pair and a near miss behind it. */
export function inEachPhase() {
  const first = play(fresh(), 10, 11, 0, 2);
  return {
    first,
    second: flip(first, 4),
    review: flip(first, 4, 0),
    over: play(first, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
  };
}

/** The two positions of each pair on a board. */
export const pairsOf = (board) =>
  [...new Set(board)].map((card) => [board.indexOf(card), board.lastIndexOf(card)]);

export const range = (length) => Array.from({ length }, (_, index) => index);

export const deckOf = (suits, ranks) => suits.flatMap((suit) => ranks.map((rank) => suit + rank));
