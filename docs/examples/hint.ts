import { observe } from 'memoria-de-baralho';
import { perfectBot } from 'memoria-de-baralho/bots';
import type { Controller } from 'memoria-de-baralho/controller';
import type { Solver } from 'memoria-de-baralho/solver';

/** The cards that the perfect bot might show now. There are none unless a person must show one. */
export async function hintFor(controller: Controller, solver: Solver): Promise<number[]> {
  await solver.prepare(controller.getGame().rules);
  // Play may have gone on meanwhile, so the game is read only now.
  if (controller.getSnapshot().waitingFor !== 'person') return [];
  const [observation, bot] = [observe(controller.getGame()), perfectBot(solver)];
  // One random number picks among the bot's equal cards, so evenly spread numbers find them all.
  const picks = observation.legalMoves.map((_, at, { length }) =>
    bot(observation, () => (at + 0.5) / length),
  );
  return [...new Set(picks)];
}
