import type { Observation } from '../rules/observation.js';
import { validateObservation } from '../validation/game-state.js';

/**
 * Gives an honest hint, under any rules: two cards that have been seen, match and can be taken now.
 *
 * @param observation - Any game in any phase, from `observe(game)`.
 * @returns The lowest such positions, or `null` if there are none. With one card up, it is the first.
 * @throws `invalid-state` if it is not an observation.
 * @example
 * ```ts
 * import { createGame, observe, playTurn, reveal } from 'memoria-de-baralho';
 * import { knownPair } from 'memoria-de-baralho/solver';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'oa', 'oa', 'ck'] });
 * knownPair(observe(reveal(playTurn(game, 0, 1), 3))); // => [3, 0]
 * ```
 * @group Playing alone
 */
export function knownPair(observation: Observation): [number, number] | null {
  const { phase, known, revealed, legalMoves } = validateObservation(observation);
  for (const a of phase === 'second' ? revealed : legalMoves) {
    const b = legalMoves.find((other) => other !== a && known[other] && known[other] === known[a]);
    if (b !== undefined) return [a, b];
  }
  return null;
}
