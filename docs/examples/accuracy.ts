import type { Game } from 'memoria-de-baralho';
import type { Solver } from 'memoria-de-baralho/solver';

/** How often a player chose a best card, from 0 to 1. It is `null` if no choice has mattered yet. */
export async function accuracyOf(game: Game, seat: number, solver: Solver): Promise<number | null> {
  await solver.prepare(game.rules);
  let [earned, possible] = [0, 0];
  for (const { player, best, worst, loss } of solver.review(game)) {
    if (player !== seat) continue;
    // A flip counts for as much as was at stake, so not at all if every card was as good.
    possible += best - worst;
    if (loss === 0) earned += best - worst;
  }
  return possible > 0 ? earned / possible : null;
}
