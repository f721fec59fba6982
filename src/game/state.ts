import type { Card } from '../cards/card.js';
import type { Rules } from './rules.js';
import type { MatchKind } from './scoring.js';
import { noScores, NONE } from './shared.js';

/**
 * What a game waits for: the `first` card, the `second`, `endTurn` while both are up for `review`,
 * or nothing, once it is `over`.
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
  /** Who played it, from 0. */
  readonly player: number;
  /** The two positions, in the order shown. */
  readonly positions: readonly [number, number];
  /** What the two cards had in common. */
  readonly kind: MatchKind;
  /** What that earned. */
  readonly points: number;
}

/**
 * A whole game, answers included, as deeply frozen JSON. It is also the save format.
 *
 * Hand a screen or a client its {@link view} instead.
 *
 * @group The state
 */
export interface Game {
  /** The version of the save format. */
  readonly version: 1;
  /** The rules in force. */
  readonly rules: Rules;
  /** The secret: every card, row by row. */
  readonly board: readonly Card[];
  /** What the game waits for. */
  readonly phase: Phase;
  /** Who is on turn, from 0; once the game is over, who played last. */
  readonly player: number;
  /** The positions shown this turn: none, one or two. */
  readonly revealed: readonly number[];
  /** The positions of the pairs found, in the order shown. */
  readonly matched: readonly number[];
  /** Each player's points. */
  readonly scores: readonly number[];
  /** The finished turns. */
  readonly turns: readonly Turn[];
}

/** Every state comes from this one literal: V8 spreads a frozen object ten times more slowly. */
export function makeGame(
  { rules, board }: Pick<Game, 'rules' | 'board'>,
  phase: Phase,
  player: number,
  revealed: readonly number[],
  matched: readonly number[],
  scores: readonly number[],
  turns: readonly Turn[],
): Game {
  return Object.freeze({
    version: 1,
    rules,
    board,
    phase,
    player,
    revealed,
    matched,
    scores,
    turns,
  });
}

/** The game before its first move. */
export function startGame(rules: Rules, board: readonly Card[]): Game {
  return makeGame({ rules, board }, 'first', 0, NONE, NONE, noScores(rules.players), NONE);
}
