import { checkAwaitsCard, checkMove } from '../game/legal.js';
import { observe } from '../views/observe.js';
import type { Game } from '../game/state.js';
import { readGame } from '../guards/game.js';
import { checkFunction, checkOptions } from '../input/options.js';
import { type ChanceOptions, chooseRng } from '../random/chance.js';
import { checkSeed } from '../random/seed.js';
import type { Bot } from './bot.js';

/**
 * Asks a bot for its next position, showing it only `observe(game)`. The app reveals the card at its
 * own pace.
 *
 * The game's step is mixed into a `seed`, so one seed serves a whole game, and the same state gives
 * the same move.
 *
 * @throws `invalid-state`; `game-over` or `turn-complete` when there is nothing to show;
 * `invalid-option`; `invalid-rng`; and what `reveal` would throw if the bot's move is illegal.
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
  game = readGame(game);
  const observation = observe(game);
  checkAwaitsCard(game.phase);
  checkFunction(bot, 'bot');
  const { seed, rng } = checkOptions(options, ['seed', 'rng']);
  const stepSeed = seed === undefined ? seed : `${checkSeed(seed)}, step ${observation.step}`;
  return checkMove(game, bot(observation, chooseRng(stepSeed, rng)));
}
