import { flipsOf, type Observation } from '../game/observe.js';
import { kindOf, pointsFor } from '../game/scoring.js';
import { checkOptions, checkWhole } from '../input/options.js';
import { bestOf, type Bot, botFrom } from './bot.js';

/** The last `recall` distinct positions shown. */
function recalled(observation: Observation, recall: number): Set<number> {
  const positions = new Set<number>();
  for (const position of flipsOf(observation).reverse()) {
    if (positions.size < recall) positions.add(position);
  }
  return positions;
}

/** The positions that a sensible person with this much memory would choose among. */
export function sensibleMoves(observation: Observation, recall: number): readonly number[] {
  const { known, rules } = observation;
  const legal = [...observation.legalMoves];
  const memory = recalled(observation, recall);
  const remembered = legal.filter((position) => memory.has(position) && known[position]);
  const unknown = legal.filter((position) => !memory.has(position));
  const twinsOf = (first: number): number[] =>
    remembered.filter((other) => other !== first && known[other] === known[first]);
  const scoringMostWith = (first: number): number[] => {
    const points = (other: number): number =>
      pointsFor(kindOf(known[first]!, known[other]!), rules.points);
    return bestOf(remembered, points).filter((other) => points(other) > 0);
  };

  const up = observation.revealed[0];
  const wishes =
    up === undefined
      ? [remembered.filter((first) => twinsOf(first).length > 0), unknown]
      : [twinsOf(up), scoringMostWith(up), unknown];
  // A twin is either remembered or unknown, so only a damaged observation leaves no wish.
  return wishes.find((positions) => positions.length > 0) ?? legal;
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
