import { validateFunction, validateOptions } from '../base/values.js';
import { observe } from '../game/view.js';
import { type ChanceOptions, rngForStep } from '../random/chance.js';
import { drawIndex, type Rng } from '../random/rng.js';
import type { Observation } from '../rules/observation.js';
import type { Game } from '../rules/state.js';
import { validateGame, validateObservation } from '../validation/game-state.js';
import { assertAwaitsCard, validateMove } from '../validation/legality.js';

/**
 * An opponent. It is shown nothing that is hidden.
 *
 * @param observation - Everything that has been shown so far.
 * @param rng - A random number generator.
 * @returns The position to show next.
 * @group Opponents
 */
export type Bot = (observation: Observation, rng: Rng) => number;

/** Makes a bot that picks uniformly among the positions that `candidates` returns. */
export function botFrom(candidates: (observation: Observation) => readonly number[]): Bot {
  return (observation, rng) => {
    observation = validateObservation(observation);
    assertAwaitsCard(observation.phase);
    validateFunction(rng, 'rng');
    const positions = candidates(observation);
    return positions[drawIndex(rng, positions.length)]!;
  };
}

/** The items with the highest value. */
export function bestOf<T>(items: readonly T[], valueOf: (item: T) => number): T[] {
  const best = Math.max(...items.map(valueOf));
  return items.filter((item) => valueOf(item) === best);
}

/**
 * Makes a bot that remembers nothing and shows any legal card.
 *
 * @returns The bot.
 * @example
 * ```ts
 * import { createGame, reveal } from 'memoria-de-baralho';
 * import { botMove, randomBot } from 'memoria-de-baralho/bots';
 *
 * const game = createGame();
 * reveal(game, botMove(game, randomBot())).phase; // => 'second'
 * ```
 * @group Opponents
 */
export function randomBot(): Bot {
  return botFrom((observation) => observation.legalMoves);
}

/**
 * Asks a bot for its next position, showing it only `observe(game)`. Your app then reveals the card
 * at its own pace.
 *
 * **Do not use the seed that dealt the game.** A bot can work a seed out from the numbers that it
 * draws, and would then know the board.
 *
 * @param game - A game that is waiting for a card.
 * @param bot - The bot to ask.
 * @param options - The bot's source of randomness. The game's step is mixed into a `seed`, so one seed
 * serves a whole game, and the same state always gives the same move.
 * @returns A position that may be shown.
 * @throws
 * - `invalid-state` if `game` is not a game.
 * - `game-over` if the game has ended.
 * - `turn-complete` if two cards are up already.
 * - `invalid-option` if `bot` is not a function, or an option is wrong.
 * - `invalid-rng` if `rng` returns a number outside [0, 1).
 * - `invalid-position`, `already-revealed` or `already-matched` if the bot's move is illegal.
 * @example
 * ```ts
 * import { createGame } from 'memoria-de-baralho';
 * import { botMove, memoryBot } from 'memoria-de-baralho/bots';
 *
 * const [game, bot] = [createGame(), memoryBot()];
 * botMove(game, bot, { seed: 7 }) === botMove(game, bot, { seed: 7 }); // => true
 * ```
 * @group Playing
 */
export function botMove(game: Game, bot: Bot, options?: ChanceOptions): number {
  game = validateGame(game);
  const observation = observe(game);
  assertAwaitsCard(game.phase);
  validateFunction(bot, 'bot');
  const rng = rngForStep(validateOptions(options, ['seed', 'rng']), observation.step);
  return validateMove(game, bot(observation, rng));
}
