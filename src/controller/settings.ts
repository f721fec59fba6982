import {
  validateArray,
  validateFunction,
  validateInteger,
  validateLimit,
  validateOptions,
  withDefaults,
} from '../base/values.js';
import { type ChanceOptions, validateChance } from '../random/chance.js';
import type { Rng } from '../random/rng.js';
import type { Observation } from '../rules/observation.js';
import { MAX_PLAYERS } from '../validation/game-options.js';

/**
 * A bot from `memoria-de-baralho/bots`, or one that answers later, such as once a solver is prepared.
 *
 * @param observation - Everything that has been shown so far.
 * @param rng - A random number generator.
 * @returns The position to show next, or a promise of it.
 * @group Running a game
 */
export type ControllerBot = (observation: Observation, rng: Rng) => number | Promise<number>;

/**
 * The pace of a game, and its bots. A wait is a whole number of milliseconds, up to 2,147,483,647.
 * `seed` or `rng` is the bots' randomness: do not use the one that dealt the game.
 *
 * @group Running a game
 */
export interface ControllerOptions extends ChanceOptions {
  /** How long two cards stay up before the turn ends. The default is 1000. */
  readonly reviewMs?: number | undefined;
  /** How long a pair stays up before the turn ends. The default is `reviewMs`. */
  readonly pairMs?: number | undefined;
  /**
   * A turn timer: how long a person has for both cards before the turn is skipped. It is at least 1.
   * The default is `null`, for no limit.
   */
  readonly turnMs?: number | null | undefined;
  /** How long all the cards are shown before the first move. The default is 0, for no preview. */
  readonly previewMs?: number | undefined;
  /**
   * The bots, by seat, in an array of up to 8 items. A seat without one is a person's, and a bot for a
   * seat that the game lacks is not used. The default is none.
   */
  readonly bots?: readonly (ControllerBot | null)[] | undefined;
  /** The pause before a bot is asked for each card. The default is 700. */
  readonly botMs?: number | undefined;
  /**
   * Where the stopwatch stands, to go on with a saved game: any whole number of milliseconds from 0.
   * The default is 0.
   */
  readonly elapsedMs?: number | undefined;
  /** A callback that is given the error of a bot or a listener. The default throws it. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

/** The options in force. */
export interface Settings extends ChanceOptions {
  readonly reviewMs: number;
  readonly pairMs: number | undefined;
  readonly turnMs: number | null;
  readonly previewMs: number;
  readonly bots: readonly (ControllerBot | null)[];
  readonly botMs: number;
  /** It is set once, and is not kept from one `configure` to the next. */
  readonly elapsedMs: number | undefined;
  readonly onError: (error: unknown) => void;
}

export const DEFAULT_SETTINGS: Settings = {
  reviewMs: 1000,
  pairMs: undefined,
  turnMs: null,
  previewMs: 0,
  bots: [],
  botMs: 700,
  elapsedMs: undefined,
  seed: undefined,
  rng: undefined,
  onError(error) {
    throw error;
  },
};

// `setTimeout` fires at once if it is given more.
const MAX_MS = 2 ** 31 - 1;

function validateMs(ms: unknown, field: string): number {
  return validateInteger(ms, field, 0, MAX_MS);
}

function validateSeat(bot: unknown = null, field: string): ControllerBot | null {
  return bot === null ? null : (validateFunction(bot, field) as ControllerBot);
}

/** The current settings, with those replaced that the options give. */
export function validateSettings(options: unknown, current: Settings): Settings {
  const given = validateOptions(options, Object.keys(DEFAULT_SETTINGS));
  const { reviewMs, pairMs, turnMs, previewMs, bots, botMs, onError } = withDefaults(
    given,
    current,
  );
  const { seed, rng } = given.seed === undefined && given.rng === undefined ? current : given;
  const { elapsedMs } = given;
  // A bad seed is refused now, and not at a bot's first move.
  validateChance({ seed, rng });
  return {
    reviewMs: validateMs(reviewMs, 'reviewMs'),
    pairMs: pairMs === undefined ? pairMs : validateMs(pairMs, 'pairMs'),
    turnMs: validateLimit(turnMs, 'turnMs', MAX_MS),
    previewMs: validateMs(previewMs, 'previewMs'),
    bots: validateArray(bots, 'bots', [0, MAX_PLAYERS], validateSeat),
    botMs: validateMs(botMs, 'botMs'),
    elapsedMs:
      elapsedMs === undefined ? elapsedMs : validateInteger(elapsedMs, 'elapsedMs', 0, Infinity),
    ...({ seed, rng } as ChanceOptions),
    onError: validateFunction(onError, 'onError'),
  };
}
