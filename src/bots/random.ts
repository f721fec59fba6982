import { type Bot, botFrom } from './bot.js';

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
