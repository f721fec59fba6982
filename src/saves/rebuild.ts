import { canReveal } from '../game/legal.js';
import { reveal } from '../game/moves.js';
import type { Move } from '../game/record.js';
import { type Deal, type Game, type Skip, startGame, type Turn } from '../game/state.js';
import { afterSkip, afterTurn, skipOf, turnOf } from '../game/turn.js';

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
  const skips: Skip[] = [];
  const fieldAt = (step: number): string => {
    const end = moves.slice(step).find((move) => typeof move !== 'number');
    if (end === 'endTurn') return `turns[${turns.length}].positions`;
    return end === 'skipTurn' ? `skips[${skips.length}]` : 'revealed';
  };

  let game = startGame(deal);
  for (const [step, move] of moves.entries()) {
    if (move === 'endTurn') {
      turns.push(turnOf(game));
      game = afterTurn(game, turns);
    } else if (move === 'skipTurn') {
      if (game.phase === 'over') refuse(fieldAt(step));
      skips.push(skipOf(game));
      game = afterSkip(game, skips);
    } else {
      game = canReveal(game, move) ? reveal(game, move) : refuse(fieldAt(step));
    }
  }
  Object.freeze(turns);
  Object.freeze(skips);
  return game;
}
