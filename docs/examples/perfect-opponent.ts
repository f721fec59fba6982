import type { Game } from 'memoria-de-baralho';
import { perfectBot } from 'memoria-de-baralho/bots';
import {
  type Controller,
  type ControllerBot,
  createController,
} from 'memoria-de-baralho/controller';
import type { Solver } from 'memoria-de-baralho/solver';

/** The perfect bot, which waits for the solve and does not block the page. */
export function patientBot(solver: Solver): ControllerBot {
  const bot = perfectBot(solver);
  return async (observation, rng) => {
    await solver.prepare(observation.rules);
    return bot(observation, rng);
  };
}

/** A person against the perfect bot. The same `botSeed` gives the same replies to the same moves. */
export function againstPerfectBot(game: Game, solver: Solver, botSeed: string): Controller {
  // The solve starts while the person thinks. If it fails, the controller reports that at the bot's turn.
  solver.prepare(game.rules).catch(() => {});
  return createController(game, { bots: [null, patientBot(solver)], seed: botSeed });
}
