import { GameError } from '../base/error.js';
import { throwConflict, throwFault } from '../base/faults.js';
import { deepFreeze } from '../base/freeze.js';
import { seal } from '../base/mark.js';
import {
  type Fields,
  validateArray,
  validateCallback,
  validateFunction,
  validateInteger,
  validateOptions,
} from '../base/values.js';
import type { RuleOptions } from '../game/create.js';
import { type ChanceOptions, validateChance } from '../random/chance.js';
import { drawIndex, type Rng } from '../random/rng.js';
import { seededRng } from '../random/seed.js';
import { resultOf } from '../rules/ending.js';
import { turnsPlayedIn } from '../rules/history.js';
import { observationOf } from '../rules/observation.js';
import { dealBoard, startGame } from '../rules/setup.js';
import type { Game, State } from '../rules/state.js';
import { afterReveal, afterTurn } from '../rules/turn.js';
import { MAX_PLAYERS, RULE_KEYS, validateRuleOptions } from '../validation/game-options.js';
import { validateGame } from '../validation/game-state.js';
import { validateMove } from '../validation/legality.js';
import type { Bot } from './bot.js';
import { addResult, emptyTally, recordOf, type SeatRecord } from './tally.js';

/**
 * What to simulate.
 *
 * @group Simulating
 */
export interface SimulationOptions extends ChanceOptions {
  /** One for each player: `bots[i]` plays seat `i`. */
  readonly bots: readonly Bot[];
  /** How many games, from 1 to 1,000,000,000. */
  readonly games: number;
  /**
   * The standard rules to change, if any. There must be a turn limit, or a game might never end.
   */
  readonly rules?: RuleOptions | undefined;
  /**
   * Makes each game, in place of `rules`. So it may have faces, no turn limit or another first player.
   *
   * @param rng - The generator to deal with.
   * @returns A game for as many players as there are bots.
   */
  readonly deal?: ((rng: Rng) => Game) | undefined;
  /** A callback that is called about a hundred times, with a fraction that rises to 1. */
  readonly onProgress?: ((fraction: number) => void) | undefined;
}

/**
 * What a simulation found.
 *
 * @group Simulating
 */
export interface Simulation {
  /** How many games were played. */
  readonly games: number;
  /** How many of them had no single winner. */
  readonly draws: number;
  /** The turns in a game, for all players together, on average. */
  readonly meanTurns: number;
  /** How many games ended with the board clear. */
  readonly cleared: number;
  /** How each seat fared. */
  readonly players: readonly SeatRecord[];
}

const OPTION_KEYS = ['bots', 'games', 'rules', 'deal', 'seed', 'rng', 'onProgress'];
const MAX_GAMES = 1_000_000_000;
const MAX_TURNS = 10_000;
const PROGRESS_REPORTS = 100;

function validateDealer(given: Fields): (rng: Rng) => State {
  if (given.deal !== undefined) {
    if (given.rules !== undefined) throwConflict('Give rules or a deal, not both');
    const deal = validateFunction(given.deal, 'deal');
    return (rng) => validateGame(deal(rng));
  }
  const rules = validateRuleOptions(validateOptions(given.rules, RULE_KEYS, 'rules'));
  if (rules.turnsPerPlayer === null) {
    throwFault('rules', 'have a turn limit, or a game might never end. To go without, pass deal');
  }
  return (rng) => startGame({ rules, board: dealBoard(rules, rng) });
}

function playOut(game: State, bots: readonly Bot[], rng: Rng): State {
  const { players } = game.rules;
  if (players !== bots.length) {
    throwFault('bots', `have one bot for each of the ${players} players`, `${bots.length}`);
  }
  while (game.phase !== 'over') {
    if (turnsPlayedIn(game) >= MAX_TURNS) {
      throw new GameError(
        'unsupported-rules',
        `A game was not over after ${MAX_TURNS} turns. Give it a turn limit.`,
      );
    }
    if (game.phase === 'review') {
      game = afterTurn(game);
    } else {
      // Calling `bots[i](…)` would hand the bot the whole array as `this`.
      const bot = bots[game.player]!;
      const position = bot(seal(observationOf(game), 'observation'), rng);
      game = afterReveal(game, validateMove(game, position));
    }
  }
  return game;
}

/**
 * Plays bots against each other, keeping only the totals. A seed gives the same boards whichever
 * bots play them.
 *
 * @param options - The bots, the number of games, and their rules or their deal.
 * @returns The wins, points and share of each seat, and how long the games were.
 * @throws
 * - `invalid-option` if an option is wrong, the bots do not match a game's players, or `rules` has
 *   no turn limit.
 * - `invalid-state` if `deal` returns something that is not a game.
 * - `unsupported-rules` if a game is not over after 10,000 turns.
 * - `invalid-rng` if `rng` returns a number outside [0, 1).
 * - `invalid-position`, `already-revealed` or `already-matched` if a bot's move is illegal.
 * @example
 * ```ts
 * import { memoryBot, randomBot, simulate } from 'memoria-de-baralho/bots';
 *
 * const { players } = simulate({ bots: [memoryBot(), randomBot()], games: 500, seed: 1 });
 * players.map((seat) => seat.value > 0.5); // => [true, false]
 * ```
 * @group Simulating
 */
export function simulate(options: SimulationOptions): Simulation {
  const given = validateOptions(options, OPTION_KEYS);
  const deal = validateDealer(given);
  const bots = validateArray(given.bots, 'bots', [1, MAX_PLAYERS], validateFunction) as Bot[];
  const games = validateInteger(given.games, 'games', 1, MAX_GAMES);
  const onProgress = validateCallback(given.onProgress, 'onProgress');
  const dealerRng = validateChance(given);
  // A bot that drew from the dealer's stream could work out its state, and from that the board.
  const botRng = seededRng(drawIndex(dealerRng, 2 ** 53));

  const tallies = bots.map(emptyTally);
  const reportEvery = Math.ceil(games / PROGRESS_REPORTS);
  let [draws, turns, cleared] = [0, 0, 0];
  for (let played = 1; played <= games; played++) {
    const game = playOut(deal(dealerRng), bots, botRng);
    const ending = resultOf(game)!;
    turns += turnsPlayedIn(game);
    if (ending.winner === null) draws++;
    if (ending.reason === 'board-cleared') cleared++;
    for (const [seat, tally] of tallies.entries()) addResult(tally, seat, ending);
    if (played % reportEvery === 0 || played === games) onProgress(played / games);
  }
  const players = tallies.map((tally) => recordOf(tally, games));
  return deepFreeze({ games, draws, meanTurns: turns / games, cleared, players });
}
