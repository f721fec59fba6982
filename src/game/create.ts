import { validateOptions } from '../base/values.js';
import type { Card } from '../cards/card.js';
import { assertNoChance, type ChanceOptions, validateChance } from '../random/chance.js';
import type { Rules } from '../rules/rules.js';
import type { Points } from '../rules/scoring.js';
import { dealBoard, startGame } from '../rules/setup.js';
import type { Game } from '../rules/state.js';
import {
  RULE_KEYS,
  validateBoard,
  validateFirstPlayer,
  validateRuleOptions,
} from '../validation/game-options.js';
import { sealGame } from '../validation/save-format.js';

/**
 * The {@link Rules} to change, and any of their points. The rest are as in {@link DEFAULT_RULES}.
 *
 * @group Starting a game
 */
export type RuleOptions = {
  readonly [Key in keyof Rules]?: (Key extends 'points' ? Partial<Points> : Rules[Key]) | undefined;
};

/**
 * The {@link Rules} to change, and at most one of `seed`, `rng` and `board`.
 *
 * @group Starting a game
 */
export interface GameOptions extends RuleOptions, ChanceOptions {
  /**
   * The cards to lay, row by row, in place of the default random deal. There must be rows × columns
   * of them, all from the deck, and exactly two of each.
   */
  readonly board?: readonly Card[] | undefined;
  /** The seat that plays first, counting from 0. The default is 0. It does not change the board. */
  readonly firstPlayer?: number | undefined;
}

const OPTION_KEYS = /* @__PURE__ */ RULE_KEYS.concat('seed', 'rng', 'board', 'firstPlayer');

/**
 * Deals a new game. With no options it is Memória de Baralho, on a random board.
 *
 * @param options - The rules to change, and where the deal comes from.
 * @returns The game before its first move.
 * @throws `invalid-option` if an option is unknown, of the wrong type, out of range or in conflict
 * with another; `invalid-rng` if `rng` returns a number outside [0, 1).
 * @example
 * ```ts
 * import { createGame } from 'memoria-de-baralho';
 *
 * createGame().board.length; // => 12
 * createGame({ players: 3, points: { pair: 100 }, seed: 'porto' }).scores; // => [0, 0, 0]
 * ```
 * @group Starting a game
 */
export function createGame(options?: GameOptions): Game {
  const given = validateOptions(options, OPTION_KEYS);
  const rules = validateRuleOptions(given);
  const firstPlayer = validateFirstPlayer(given.firstPlayer, rules);
  if (given.board !== undefined) assertNoChance(given, 'board');
  const board =
    given.board === undefined
      ? dealBoard(rules, validateChance(given))
      : validateBoard(given.board, rules, false);
  return sealGame(startGame({ rules, board, firstPlayer }));
}
