import { canReveal } from '../game/legal.js';
import { reveal } from '../game/moves.js';
import type { Move } from '../game/record.js';
import { type Deal, type Game, startGame, type Turn } from '../game/state.js';
import { afterTurn, turnOf } from '../game/turn.js';

/**
 * Plays moves from a deal, in time linear in their number. `refuse` is told which field of a game
 * holds the first illegal move.
 */
export function rebuild(
  deal: Deal,
  moves: readonly Move[],
  refuse: (field: string) => never,
): Game {
  const turns: Turn[] = [];
  const fieldAt = (step: number): string =>
    moves.includes('endTurn', step) ? `turns[${turns.length}].positions` : 'revealed';

  let game = startGame(deal);
  for (const [step, move] of moves.entries()) {
    if (move === 'endTurn') {
      turns.push(turnOf(game));
      game = afterTurn(game, turns);
    } else {
      game = canReveal(game, move) ? reveal(game, move) : refuse(fieldAt(step));
    }
  }
  Object.freeze(turns);
  return game;
}
