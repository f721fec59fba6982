import type { Observation } from '../views/observe.js';
import { describe } from '../input/describe.js';
import { refuseOption } from '../input/options.js';
import { isObject } from '../input/shape.js';
import { createSolver, type Solver } from '../solver/solver.js';
import { bestOf, type Bot, botFrom } from './bot.js';
import { sensibleMoves } from './memory.js';

function bestBy(solver: Solver, observation: Observation, among: readonly number[]): number[] {
  const moves = solver.analyze(observation).moves.filter((move) => among.includes(move.position));
  return bestOf(moves, (move) => move.value).map((move) => move.position);
}

/**
 * Makes a bot that always plays a best move. Of equally good moves it takes one with the best
 * expected margin, so it keeps playing for points when the game is already won or lost. If that
 * ties too, it prefers what {@link memoryBot} would do, such as taking a pair; the `Rng` settles the rest.
 *
 * @param solver - One to share, say with your hints. By default the bot has its own, playing to win.
 * @throws `invalid-option` if `solver` is not a solver. The bot throws `unsupported-rules` in a game
 * beyond the solver.
 * @example
 * ```ts
 * import { createGame, playTurn, reveal } from 'memoria-de-baralho';
 * import { botMove, perfectBot } from 'memoria-de-baralho/bots';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'oa', 'oa', 'ck'] });
 * botMove(reveal(playTurn(game, 0, 1), 3), perfectBot()); // => 0
 * ```
 * @group Opponents
 */
export function perfectBot(solver: Solver = createSolver()): Bot {
  if (!isObject(solver) || typeof solver.analyze !== 'function') {
    refuseOption('solver', 'from createSolver', describe(solver));
  }
  const forMargin = createSolver({ objective: 'margin' });
  return botFrom((observation) => {
    const tied = bestBy(solver, observation, observation.legalMoves);
    if (tied.length === 1) return tied;
    const best = bestBy(forMargin, observation, tied);
    // Passing up a pair can be exactly as good as taking it, but looks like a blunder.
    const sensible = sensibleMoves(observation, Infinity);
    return bestOf(best, (position) => (sensible.includes(position) ? 1 : 0));
  });
}
