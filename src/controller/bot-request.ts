import { isObject } from '../base/values.js';
import { reveal } from '../game/moves.js';
import { observe } from '../game/view.js';
import type { Rng } from '../random/rng.js';
import type { Game } from '../rules/state.js';
import type { ControllerBot } from './settings.js';

/** The game after a bot's card, or why there is none: it threw, rejected or named an illegal one. */
type Outcome = { readonly game: Game } | { readonly error: unknown };

/** Asks a bot for a card. `settle` is called once: at once, unless the bot answers with a promise. */
export function askForMove(
  bot: ControllerBot,
  game: Game,
  rng: Rng,
  settle: (outcome: Outcome) => void,
): void {
  const play = (position: number): Outcome => ({ game: reveal(game, position) });
  let outcome: Outcome;
  try {
    const answer = bot(observe(game), rng);
    if (isObject(answer)) {
      return void Promise.resolve(answer)
        .then(play)
        .then(settle, (error: unknown) => settle({ error }));
    }
    outcome = play(answer as number);
  } catch (error) {
    outcome = { error };
  }
  settle(outcome);
}
