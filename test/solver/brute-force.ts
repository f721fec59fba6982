import { createGame, endTurn, legalMoves, observe, result, reveal } from '../../src/index.js';

// The value of a position by playing the engine on every deal that it could be. It assumes no
// symmetry and no formula for the chances.

function boardsOf({ deck, rows, columns }, laid = []) {
  if (laid.length === rows * columns) return [laid];
  return deck.flatMap((card) => {
    const next = [...laid, card];
    const fits = laid.filter((other) => other === card).length < 2;
    return fits && 2 * new Set(next).size <= rows * columns
      ? boardsOf({ deck, rows, columns }, next)
      : [];
  });
}

/** Returns a function that gives, for a game, the value of each legal position and of the whole. */
export function bruteForce(rules, objective) {
  const boards = boardsOf(createGame(rules).rules);
  const memo = new Map();

  /** These all give the first player's value. `possible` are the boards that agree with `game`. */
  function afterFlip(game, possible, position) {
    const cards = new Set(possible.map((board) => board[position]));
    return [...cards].reduce((sum, card) => {
      const left = possible.filter((board) => board[position] === card);
      const next = reveal({ ...game, board: left[0] }, position);
      return sum + (left.length / possible.length) * valueOf(next, left);
    }, 0);
  }

  function valueOf(game, possible) {
    if (game.phase === 'review') return valueOf(endTurn(game), possible);
    const lead = game.scores[0] - game.scores[1];
    if (result(game)) return objective === 'win' ? (Math.sign(lead) + 1) / 2 : lead;
    const { known, revealed, matched, player, turnsLeft } = observe(game);
    const key = JSON.stringify([known, revealed, matched.toSorted(), player, turnsLeft, lead]);
    if (!memo.has(key)) {
      const values = legalMoves(game).map((position) => afterFlip(game, possible, position));
      memo.set(key, player === 0 ? Math.max(...values) : Math.min(...values));
    }
    return memo.get(key);
  }

  return (game) => {
    const { known } = observe(game);
    const possible = boards.filter((board) =>
      known.every((card, at) => !card || card === board[at]),
    );
    const own = (value) => (game.player === 0 ? value : (objective === 'win' ? 1 : 0) - value);
    return {
      value: own(valueOf(game, possible)),
      of: (position) => own(afterFlip(game, possible, position)),
    };
  };
}
