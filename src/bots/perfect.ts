import { movesOf } from '../rules/history.js';
import type { Observation } from '../rules/observation.js';
import type { Analysis } from '../solver/analysis.js';
import { queryOf } from '../solver/query.js';
import { createSolver, type Solver } from '../solver/solver.js';
import { bestOf, type Bot, botFrom } from './bot.js';
import { sensibleMoves } from './memory.js';

const MAX_STALLS = 4;

/** How many turns in a row have shown no new card and found no pair. */
function stallsIn(observation: Observation): number {
  const seen = new Set<number>();
  let [stalls, finished, seenBefore] = [0, 0, 0];
  for (const move of movesOf(observation)) {
    if (typeof move === 'number') {
      if (!seen.has(move)) stalls = 0;
      seen.add(move);
      continue;
    }
    if (move === 'endTurn') {
      const isPair = observation.turns[finished++]!.kind === 'pair';
      stalls = isPair || seen.size > seenBefore ? 0 : stalls + 1;
    }
    seenBefore = seen.size;
  }
  return stalls;
}

function bestAmong(positions: readonly number[], { moves }: Analysis): number[] {
  const open = moves.filter((move) => positions.includes(move.position));
  return bestOf(open, (move) => move.value).map((move) => move.position);
}

/**
 * Makes a bot that always plays a best move.
 *
 * Of equally good moves it takes one with the best expected margin, so it keeps playing for points
 * when the game is already won or lost. If that ties too, it prefers what {@link memoryBot} would
 * do. The `Rng` settles the rest.
 *
 * With no turn limit, showing two known cards can be best for both players for ever. So that the
 * game ends, the bot answers four such turns in a row with the best turn that makes progress.
 *
 * @param solver - A solver to share with your hints and other bots. They then share all its work,
 * its memory limit and its `onProgress`. By default the bot has its own, which plays to win.
 * @returns The bot.
 * @throws `invalid-option` if `solver` is not from `createSolver`. The bot itself throws
 * `unsupported-rules` in a game that is beyond the solver's limits.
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
  const query = queryOf(solver);
  return botFrom((observation) => {
    const mayStall =
      observation.rules.turnsPerPlayer !== null || stallsIn(observation) < MAX_STALLS;
    const analysis = query(observation, { next: 'margin', mayStall });
    const tied = bestAmong(observation.legalMoves, analysis);
    if (tied.length === 1) return tied;
    const best = bestAmong(tied, query(observation, { objective: 'margin', mayStall }));
    // Passing up a pair can be exactly as good as taking it, but looks like a blunder.
    const sensible = sensibleMoves(observation, Infinity);
    return bestOf(best, (position) => (sensible.includes(position) ? 1 : 0));
  });
}
