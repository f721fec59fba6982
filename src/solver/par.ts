// A lone player who forgets nothing does best to show an unseen card, and then its twin if that is
// located, or else another unseen card. A located pair costs one turn, whenever it is taken.
import { deepFreeze } from '../base/freeze.js';
import type { Observation } from '../rules/observation.js';
import { validateObservation } from '../validation/game-state.js';
import { assertTwoOfEach } from './coverage.js';
import { BOTH_LOCATED, cardsSeenIn, countsFrom } from './knowledge/counts.js';
import { encodeKnowledge } from './knowledge/encoding.js';
import { pairsOnlyKnowledge } from './knowledge/pairs-only.js';

/**
 * How many turns a lone player who forgets nothing still needs to clear the board.
 *
 * @group Playing alone
 */
export interface Par {
  /** The mean number of turns, with the play that makes it least. */
  readonly turns: number;
  /** `within[t]` is the chance of needing at most `t`. The last, for the worst case, is exactly 1. */
  readonly within: readonly number[];
}

/** The chance of needing exactly each number of turns. */
type Distribution = readonly number[];

/** Adds to `chances` an outcome with this chance, which takes `turns` and then the `rest`. */
function add(chances: number[], chance: number, turns: number, rest: Distribution): Distribution {
  while (chances.length < turns + rest.length) chances.push(0);
  rest.forEach((later, count) => (chances[turns + count]! += chance * later));
  return chances;
}

const memo = /* @__PURE__ */ new Map<string, Distribution>([['0 0', [1]]]);

/** At the start of a turn, when `singles` cards have one copy located and `fresh` have none. */
function fromFirst(singles: number, fresh: number): Distribution {
  const [key, unseen] = [`${singles} ${fresh}`, singles + 2 * fresh];
  if (memo.has(key)) return memo.get(key)!;
  const chances: number[] = [];
  if (singles > 0) add(chances, singles / unseen, 1, fromFirst(singles - 1, fresh));
  if (fresh > 0) add(chances, (2 * fresh) / unseen, 0, fromSecond(singles + 1, fresh - 1));
  memo.set(key, chances);
  return chances;
}

/** With one of the singles up. The next card is its twin, another single's twin, or fresh. */
function fromSecond(singles: number, fresh: number): Distribution {
  const [chances, unseen] = [[], singles + 2 * fresh];
  if (singles > 1) add(chances, (singles - 1) / unseen, 2, fromFirst(singles - 1, fresh));
  if (fresh > 0) add(chances, (2 * fresh) / unseen, 1, fromFirst(singles + 1, fresh - 1));
  return add(chances, 1 / unseen, 1, fromFirst(singles - 1, fresh));
}

/**
 * Gives exact par for one player who forgets nothing. It ignores the other players, the points and
 * the turn limit, counts a turn in progress as one, and needs no solve.
 *
 * @param observation - Any game in any phase, from `observe(game)`.
 * @returns The mean number of turns still needed, and the chance of needing at most each number.
 * @throws `invalid-state` if it is not an observation that a game could give; `unsupported-rules` if
 * the game has `sharedFaces`.
 * @example
 * ```ts
 * import { createGame, observe } from 'memoria-de-baralho';
 * import { par } from 'memoria-de-baralho/solver';
 *
 * par(observe(createGame())).turns.toFixed(2); // => '9.16'
 * ```
 * @group Playing alone
 */
export function par(observation: Observation): Par {
  observation = validateObservation(observation);
  assertTwoOfEach(observation);
  const { rules, phase, revealed } = observation;
  const pairs = observation.known.length / 2;
  const { statuses, deckIds } = encodeKnowledge(observation, pairsOnlyKnowledge(rules.deck, pairs));
  const counts = countsFrom(statuses);
  const [a, b] = revealed.map((position) => deckIds[position]!);
  // A turn that is taking a located pair is already counted among those pairs.
  const seeksTwin = phase === 'second' && statuses[a!] !== BOTH_LOCATED;
  const sureTurns = counts.bothLocated + (phase === 'review' && a !== b ? 1 : 0);
  const rest = (seeksTwin ? fromSecond : fromFirst)(counts.oneLocated, pairs - cardsSeenIn(counts));
  const chances = add([], 1, sureTurns, rest);
  let sum = 0;
  // Summing chances can miss a certainty by a rounding error.
  const within = [...chances.slice(0, -1).map((chance) => Math.min((sum += chance), 1)), 1];
  const turns = chances.reduce((mean, chance, count) => mean + chance * count, 0);
  return deepFreeze({ turns, within });
}
