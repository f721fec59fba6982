import { validateInteger, validateOptions } from '../base/values.js';
import type { Card } from '../cards/card.js';
import type { History } from '../rules/history.js';
import type { Observation } from '../rules/observation.js';
import { kindOf, pointsFor } from '../rules/scoring.js';
import { bestOf, type Bot, botFrom } from './bot.js';

/** The last `count` distinct positions that were shown. It reads no further back than it must. */
function latestShown({ turns, skips = [], revealed }: History, count: number): number[] {
  const latest: number[] = [];
  const add = (positions: readonly number[]): void => {
    for (let at = positions.length - 1; at >= 0 && latest.length < count; at--) {
      if (!latest.includes(positions[at]!)) latest.push(positions[at]!);
    }
  };
  add(revealed);
  let skipped = skips.length;
  for (let finished = turns.length; finished >= 0 && latest.length < count; finished--) {
    while (skipped > 0 && skips[skipped - 1]!.after === finished) add(skips[--skipped]!.revealed);
    if (finished > 0) add(turns[finished - 1]!.positions);
  }
  return latest;
}

/** By position, the cards at the last `recall` distinct positions shown, and `null` for the rest. */
function memoryOf(observation: Observation, recall: number): Observation['known'] {
  const { known } = observation;
  if (recall >= known.length) return known;
  const memory = Array<Card | null>(known.length).fill(null);
  for (const position of latestShown(observation, recall)) memory[position] = known[position]!;
  return memory;
}

/** Of these positions, the card's twin, or else those that score most with it. */
function bestPartners(card: Card, positions: number[], { known, rules }: Observation): number[] {
  const twins = positions.filter((position) => known[position] === card);
  if (twins.length > 0) return twins;
  const points = (position: number): number =>
    pointsFor(kindOf(card, known[position]!), rules.points);
  return bestOf(
    positions.filter((position) => points(position) > 0),
    points,
  );
}

/** The positions that a sensible person with this much memory would choose among. */
export function sensibleMoves(observation: Observation, recall: number): readonly number[] {
  const { known } = observation;
  const legal = [...observation.legalMoves];
  const memory = memoryOf(observation, recall);
  const remembered = legal.filter((position) => memory[position]);
  const up = observation.revealed[0];
  const promising =
    up === undefined
      ? remembered.filter((a) => remembered.some((b) => a !== b && known[a] === known[b]))
      : bestPartners(known[up]!, remembered, observation);
  if (promising.length > 0) return promising;
  const unknown = legal.filter((position) => !memory[position]);
  // A twin is either remembered or unknown, so only a damaged observation leaves neither.
  return unknown.length > 0 ? unknown : legal;
}

/**
 * Makes a bot that plays like a sensible person.
 *
 * It takes a pair that it remembers. Otherwise it shows an unknown card, and then the remembered
 * card that scores most with it. If none scores, it shows another unknown card.
 *
 * @param options - How much it remembers.
 * @returns The bot. It plays under any rules.
 * @throws `invalid-option` if `recall` is not a whole number from 0, or `Infinity`.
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
export function memoryBot(options?: {
  /**
   * How many of the positions shown most recently it remembers, counting those that are face up.
   * The default is `Infinity`, for all.
   */
  readonly recall?: number | undefined;
}): Bot {
  const { recall = Infinity } = validateOptions(options, ['recall']);
  const span = recall === Infinity ? recall : validateInteger(recall, 'recall', 0, Infinity);
  return botFrom((observation) => sensibleMoves(observation, span));
}
