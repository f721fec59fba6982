import { type ChanceOptions, rngForStep } from '../random/chance.js';
import type { Rng } from '../random/rng.js';
import type { Observation } from '../rules/observation.js';
import { MAX_PLAYERS } from '../validation/game-options.js';
import {
  validateArray,
  validateFunction,
  validateInteger,
  validateLimit,
  validateOptions,
} from '../validation/values.js';

/**
 * A bot from `memoria-de-baralho/bots`, or one that answers later, such as from a Worker.
 *
 * @param observation - Everything that has been shown so far.
 * @param rng - A source of chance.
 * @returns The position to show next, or a promise of it.
 * @group Running a game
 */
export type ControllerBot = (observation: Observation, rng: Rng) => number | Promise<number>;

/**
 * The pace of a game, and its bots. A time is a whole number of milliseconds, up to 2,147,483,647.
 * `seed` or `rng` is the bots' chance: do not use the one that dealt the game.
 *
 * @group Running a game
 */
export interface ControllerOptions extends ChanceOptions {
  /** How long two cards stay up before the turn ends. The default is 1000. */
  readonly reviewMs?: number | undefined;
  /**
   * A turn timer: how long a person has for both cards before the turn is skipped. It is at least 1.
   * The default is `null`, for no limit.
   */
  readonly turnMs?: number | null | undefined;
  /** How long all the cards are shown before the first move. The default is 0, for no preview. */
  readonly previewMs?: number | undefined;
  /** The bots, by seat. A seat without one is a person's. */
  readonly bots?: readonly (ControllerBot | null)[] | undefined;
  /** The pause before a bot is asked for each card. The default is 700. */
  readonly botMs?: number | undefined;
  /** A function that is given the error of a bot or a listener. The default throws it. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

interface Settings {
  /** How long each wait lasts, or `null` if no timer ends it. */
  readonly times: Readonly<
    Record<'preview' | 'person' | 'bot' | 'review' | 'nothing', number | null>
  >;
  readonly bots: readonly (ControllerBot | null)[];
  readonly rngAt: (step: number) => Rng;
  readonly onError: (error: unknown) => void;
}

const OPTION_KEYS = ['reviewMs', 'turnMs', 'previewMs', 'bots', 'botMs', 'seed', 'rng', 'onError'];
// `setTimeout` fires at once if it is given more.
const MAX_MS = 2 ** 31 - 1;

function rethrow(error: unknown): never {
  throw error;
}

export function validateSettings(options: unknown): Settings {
  const given = validateOptions(options, OPTION_KEYS);
  const { reviewMs = 1000, turnMs = null, previewMs = 0, botMs = 700 } = given;
  const { bots = [], seed, rng, onError = rethrow } = given;
  const rngAt = (step: number): Rng => rngForStep({ seed, rng }, step);
  // A bad seed is refused now, and not at a bot's first move.
  rngAt(0);
  return {
    times: {
      preview: validateInteger(previewMs, 'previewMs', 0, MAX_MS),
      person: validateLimit(turnMs, 'turnMs', MAX_MS),
      bot: validateInteger(botMs, 'botMs', 0, MAX_MS),
      review: validateInteger(reviewMs, 'reviewMs', 0, MAX_MS),
      nothing: null,
    },
    bots: validateArray(bots, 'bots', [0, MAX_PLAYERS], (bot = null, field) =>
      bot === null ? bot : (validateFunction(bot, field) as ControllerBot),
    ),
    rngAt,
    onError: validateFunction(onError, 'onError'),
  };
}
