import { legalMoves } from './legal.js';
import type { Game } from './state.js';
import { turnsLeftAfter } from './turn.js';

/**
 * Where a game stands, without a card in it: what a {@link View} and an {@link Observation} share.
 *
 * @group Who sees what
 */
export interface Standing extends Pick<
  Game,
  'rules' | 'phase' | 'player' | 'scores' | 'revealed' | 'matched'
> {
  /** The positions that may be shown, ascending. */
  readonly legalMoves: readonly number[];
  /** Of all players together, this one included. 0 once over; until then `null` with no limit. */
  readonly turnsLeft: number | null;
  /** How many times `reveal` and `endTurn` have been played. It tells a stale timer or message. */
  readonly step: number;
}

export function standingOf(game: Game): Standing {
  const { rules, phase, player, scores, revealed, matched, turns } = game;
  const left = phase === 'over' ? 0 : turnsLeftAfter(rules, turns.length, matched.length / 2);
  return {
    rules,
    phase,
    player,
    scores,
    revealed,
    matched,
    legalMoves: Object.freeze(legalMoves(game)),
    turnsLeft: left === Infinity ? null : left,
    step: 3 * turns.length + revealed.length,
  };
}
