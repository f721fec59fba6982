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
  /** `best - value`: exactly 0 for a best flip. */
  readonly loss: number;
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
    if (position !== undefined) {
      const { value: best, moves } = analyze(observe(before));
      const { value } = moves.find((move) => move.position === position)!;
      flips.push({ player: before.player, position, value, best, loss: best - value });
    }
    before = after;
  }
  return deepFreeze(flips);
}
