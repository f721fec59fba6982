import { deepFreeze } from '../base/freeze.js';
import { replay } from '../game/replay.js';
import { observe } from '../game/view.js';
import type { Observation } from '../rules/observation.js';
import type { Game } from '../rules/state.js';
import type { Analysis } from './analysis.js';

/**
 * One card shown, beside the best that could have been chosen. It judges the choice, not the luck.
 *
 * @group Answers
 */
export interface FlipReview {
  /** Who flipped. The values are theirs. */
  readonly player: number;
  /** What they showed. */
  readonly position: number;
  /** The value of that flip, before the card was seen. */
  readonly value: number;
  /** The value of the best flip. */
  readonly best: number;
  /** The value of the worst flip. It equals `best` when the choice did not matter. */
  readonly worst: number;
  /** Every position that was a best flip, in ascending order. */
  readonly bestPositions: readonly number[];
  /** `best - value`: exactly 0 for a best flip. */
  readonly loss: number;
}

function judge(player: number, position: number, { value: best, moves }: Analysis): FlipReview {
  const { value } = moves.find((move) => move.position === position)!;
  const bestPositions = moves.filter((move) => move.value === best).map((move) => move.position);
  const worst = moves.at(-1)!.value;
  return { player, position, value, best, worst, bestPositions, loss: best - value };
}

export function reviewOf(
  game: Game,
  analyze: (observation: Observation) => Analysis,
): readonly FlipReview[] {
  const flips: FlipReview[] = [];
  // Each state has its own array of turns, so keeping them all would take quadratic memory.
  let before = game;
  for (const after of replay(game)) {
    const position = after.revealed.at(-1);
    if (position !== undefined)
      flips.push(judge(before.player, position, analyze(observe(before))));
    before = after;
  }
  return deepFreeze(flips);
}
