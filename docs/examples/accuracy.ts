import type { Game } from 'memoria-de-baralho';
import type { Solver } from 'memoria-de-baralho/solver';

/** The share of what was at stake that a player kept, from 0 to 1. It is `null` if nothing was. */
export async function accuracyOf(game: Game, seat: number, solver: Solver): Promise<number | null> {
  await solver.prepare(game.rules);
  let [lost, atStake] = [0, 0];
  for (const { player, best, worst, loss } of solver.review(game)) {
    if (player !== seat) continue;
    lost += loss;
    atStake += best - worst;
  }
  return atStake > 0 ? 1 - lost / atStake : null;
}
