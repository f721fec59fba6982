import { observe } from 'memoria-de-baralho';
import type { Controller } from 'memoria-de-baralho/controller';
import type { Solver } from 'memoria-de-baralho/solver';

/** The positions of the best cards to show now. There are none unless a person must show a card. */
export async function hintFor(controller: Controller, solver: Solver): Promise<number[]> {
  await solver.prepare(controller.getGame().rules);
  // Play may have gone on meanwhile, so the game is read only now.
  if (controller.getSnapshot().waitingFor !== 'person') return [];
  const { value, moves } = solver.analyze(observe(controller.getGame()));
  return moves.filter((move) => move.value === value).map((move) => move.position);
}
