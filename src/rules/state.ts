import type { Card } from '../cards/card.js';
import type { Rules } from './rules.js';
import type { MatchKind } from './scoring.js';

/**
 * A cell of the board: an index that runs row by row, or a row and a column. All count from
 * 0, so the standard board has the indexes 0 to 11.
 *
 * @group Playing
 */
export type Position =
  | number
  | {
      /** The row, from the top. */
      readonly row: number;
      /** The column, from the left. */
      readonly column: number;
    };

/**
 * What a game is waiting for.
 *
 * - `first`: the first card of a turn.
 * - `second`: the second card.
 * - `review`: {@link endTurn}, while the players look at both cards.
 * - `over`: nothing, as the game has ended.
 *
 * @group The state
 */
export type Phase = 'first' | 'second' | 'review' | 'over';

/**
 * A finished turn.
 *
 * @group The state
 */
export interface Turn {
  /** Who played it, counting from 0. */
  readonly player: number;
  /** The two positions, in the order shown. */
  readonly positions: readonly [number, number];
  /** What the two cards had in common. */
  readonly kind: MatchKind;
  /** The points that they earned. */
  readonly points: number;
}

/**
 * A turn that was given up with {@link skipTurn}.
 *
 * @group The state
 */
export interface Skip {
  /** Whose turn it was, counting from 0. */
  readonly player: number;
  /** How many of the game's `turns` had been played before it. */
  readonly after: number;
  /** The position of the card that was up, if one was. */
  readonly revealed: readonly number[];
}

/**
 * A whole game, hidden cards included, as deeply frozen JSON. It is also the save format.
 *
 * Give a screen or a client its {@link view} instead.
 *
 * @group The state
 */
export interface Game {
  /**
   * The version of the save format: 3 if the game has `firstPlayer` or `sharedFaces`, else 2 if it
   * has `skips` or `faces`, and otherwise 1.
   */
  readonly version: 1 | 2 | 3;
  /** The rules of this game. */
  readonly rules: Rules;
  /** Every card, row by row. Keep it secret. */
  readonly board: readonly Card[];
  /** What the game is waiting for. */
  readonly phase: Phase;
  /** Whose turn it is, counting from 0. When the game is over, it is who played last. */
  readonly player: number;
  /** The positions shown in this turn: none, one or two. */
  readonly revealed: readonly number[];
  /** The positions of the pairs found, in the order shown. */
  readonly matched: readonly number[];
  /** Each player's points. */
  readonly scores: readonly number[];
  /** The finished turns, without the skipped ones. */
  readonly turns: readonly Turn[];
  /** The skipped turns. The field is absent until the first skip. */
  readonly skips?: readonly Skip[];
  /** The face at each position, in a game from {@link createConcentration}. Keep it secret. */
  readonly faces?: readonly string[];
  /** The seat that played first. The field is absent if that is seat 0. */
  readonly firstPlayer?: number;
  /** Present if the game was dealt with `sharedFaces`. A card may then lie more than twice. */
  readonly sharedFaces?: true;
}

/** A game as the rules see it: a plain object, which has no version and need not be frozen. */
export type State = Omit<Game, 'version'>;
