import fc from 'fast-check';
import { expect } from 'vitest';
import {
  createGame,
  endTurn,
  legalMoves,
  observe,
  result,
  reveal,
  skipTurn,
} from '../../src/index.js';
import { historiesOf } from '../support/arbitraries.js';
import { forAny } from '../support/cases.js';

// The value of a position by playing the engine on every deal that it could be. It assumes no
// symmetry and no formula for the chances. With no turn limit, three stalls in a row end the game.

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
function bruteForce(rules, objective) {
  const boards = boardsOf(createGame(rules).rules);
  const memo = new Map();

  /** These all give the first player's value. `possible` are the boards that agree with `game`. */
  function afterFlip(game, possible, position, stalls, known) {
    const cards = new Set(possible.map((board) => board[position]));
    const isNew = known[position] === null;
    return [...cards].reduce((sum, card) => {
      const left = possible.filter((board) => board[position] === card);
      const next = reveal(Object.freeze({ ...game, board: left[0] }), position);
      return sum + (left.length / possible.length) * valueOf(next, left, isNew ? -1 : stalls);
    }, 0);
  }

  /** `stalls` is -1 during a turn that has shown a new card. */
  function valueOf(game, possible, stalls) {
    if (game.phase === 'review') {
      const next = endTurn(game);
      return valueOf(next, possible, next.turns.at(-1).kind === 'pair' ? 0 : stalls + 1);
    }
    if (rules.turnsPerPlayer !== null) stalls = 0;
    const lead = game.scores[0] - game.scores[1];
    if (result(game) || stalls === 3) return objective === 'win' ? (Math.sign(lead) + 1) / 2 : lead;
    const { known, revealed, matched, player, turnsLeft } = observe(game);
    const key = JSON.stringify([
      known,
      revealed,
      matched.toSorted(),
      player,
      turnsLeft,
      lead,
      stalls,
    ]);
    if (!memo.has(key)) {
      const values = legalMoves(game).map((position) =>
        afterFlip(game, possible, position, stalls, known),
      );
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
      value: own(valueOf(game, possible, 0)),
      of: (position) => own(afterFlip(game, possible, position, 0, known)),
    };
  };
}

export function expectAgreesWithBruteForce(solver, rules, objective) {
  const analyze = bruteForce(rules, objective);
  const examples = [[skipTurn(createGame({ ...rules, seed: 1 }))]];
  return forAny(
    historiesOf(fc.constant(rules)),
    { examples, cases: ['a skip'] },
    (states, meet) => {
      if (states.at(-1).skips) meet('a skip');
      for (const game of states) {
        const [{ value, moves }, expected] = [solver.analyze(observe(game)), analyze(game)];
        expect(value).toBeCloseTo(expected.value, 9);
        for (const move of moves) expect(move.value).toBeCloseTo(expected.of(move.position), 9);
      }
    },
  );
}
