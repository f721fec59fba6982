import { flipsOf } from '../game/record.js';
import type { Observation } from '../views/observe.js';
import { kindOf, pointsFor } from '../game/scoring.js';
import { checkOptions, checkWhole } from '../input/options.js';
import { bestOf, type Bot, botFrom } from './bot.js';

/** By position, the cards at the last `recall` distinct positions shown, and `null` for the rest. */
function memoryOf(observation: Observation, recall: number): Observation['known'] {
  const { known } = observation;
  if (recall >= known.length) return known;
  const recent = [...new Set(flipsOf(observation).reverse())].slice(0, recall);
  return [...known].map((card, position) => (recent.includes(position) ? card : null));
}

/** The positions that a sensible person with this much memory would choose among. */
export function sensibleMoves(observation: Observation, recall: number): readonly number[] {
  const { known, rules } = observation;
  const legal = [...observation.legalMoves];
  const memory = memoryOf(observation, recall);
  const remembered = legal.filter((position) => memory[position]);
  const unknown = legal.filter((position) => !memory[position]);
  const areTwins = (a: number, b: number): boolean => a !== b && known[a] === known[b];
  const scoringMostWith = (first: number): number[] => {
    const points = (other: number): number =>
      pointsFor(kindOf(known[first]!, known[other]!), rules.points);
    return bestOf(
      remembered.filter((other) => points(other) > 0),
      points,
    );
  };

  const up = observation.revealed[0];
  const preferences =
    up === undefined
      ? [remembered.filter((a) => remembered.some((b) => areTwins(a, b))), unknown]
      : [remembered.filter((other) => areTwins(up, other)), scoringMostWith(up), unknown];
  // A twin is either remembered or unknown, so only a damaged observation leaves all three empty.
  return preferences.find((positions) => positions.length > 0) ?? legal;
}

/**
 * Makes a bot that plays like a sensible person. It takes a pair that it remembers. Otherwise it
 * shows an unknown card, then the remembered card that scores most with it or, if none scores,
 * another unknown one.
 *
 * @param options - `recall`: it remembers the last so many distinct positions shown, those that are
 * face up included. By default, or with `Infinity`, it remembers all.
 * @throws `invalid-option` unless `recall` is a whole number from 0.
 * @example
 * ```ts
 * import { createGame, playTurn, reveal } from 'memoria-de-baralho';
 * import { botMove, memoryBot } from 'memoria-de-baralho/bots';
 *
 * const game = createGame({ rows: 2, columns: 2, board: ['ck', 'oa', 'oa', 'ck'] });
 * botMove(reveal(playTurn(game, 0, 1), 3), memoryBot({ recall: 4 })); // => 0
 * ```
 * @group Opponents
 */
export function memoryBot(options?: { readonly recall?: number | undefined }): Bot {
  const { recall = Infinity } = checkOptions(options, ['recall']);
  const span = recall === Infinity ? recall : checkWhole(recall, 'recall', 0, Infinity);
  return botFrom((observation) => sensibleMoves(observation, span));
}
