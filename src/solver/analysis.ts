import { deepFreeze } from '../base/freeze.js';
import { turnsPlayedIn } from '../rules/history.js';
import type { Observation } from '../rules/observation.js';
import { awaitsCard } from '../rules/turn.js';
import { endingsFrom } from './endings.js';
import { type Encoding, throwImpossible } from './knowledge/encoding.js';
import { banked, reported } from './objective.js';
import {
  end,
  type Row,
  second,
  secondWithoutStall,
  unseenFirst,
  unseenSecond,
} from './recurrence.js';
import { SETTLED, type Situations, slotIn } from './situations.js';
import type { Solution } from './solution.js';
import { stageKey } from './stages.js';

/**
 * A legal move, and its value.
 *
 * @group Answers
 */
export interface MoveValue {
  /** The position to show. */
  readonly position: number;
  /** The value of showing it, before the card is seen. */
  readonly value: number;
}

/**
 * The value of a position to the player on turn, if both remember everything and play perfectly.
 *
 * @group Answers
 */
export interface Analysis {
  /** The value of the best move: a chance of winning or a lead, by the {@link Objective}. */
  readonly value: number;
  /** Every legal move, best first, then by position. Moves within 1e-9 tie, and share one value. */
  readonly moves: readonly MoveValue[];
}

const TIE = 1e-9;

function ranked(moves: MoveValue[]): MoveValue[] {
  let shared = Infinity;
  return moves
    .sort((a, b) => b.value - a.value)
    .map(({ position, value }) => {
      if (shared - value > TIE) shared = value;
      return { position, value: shared };
    })
    .sort((a, b) => b.value - a.value || a.position - b.position);
}

/** The slot of the observation's situation, where `lead` is the part that the search carries. */
function slotOf(
  observation: Observation,
  { rules, stages, objective }: Situations,
  lead: number,
): number {
  if (observation.phase === 'over') return SETTLED.indexOf(Math.sign(lead));
  const key = stageKey(rules, turnsPlayedIn(observation), observation.matched.length / 2);
  return slotIn(stages.get(key) ?? throwImpossible(), lead, objective) ?? throwImpossible();
}

/** Evaluates one turn of the recurrence from the observation, on top of the solved rows. */
export function analysisOf(
  observation: Observation,
  encoding: Encoding,
  solution: Solution,
  mayStall: boolean,
): Analysis {
  const { phase, player, scores, revealed, matched, legalMoves } = observation;
  const { objective } = solution.situations;
  const lead = scores[player]! - scores[1 - player]!;
  const slot = slotOf(observation, solution.situations, lead - banked(objective, lead));
  const { classes, starts } = solution;
  const endings = endingsFrom(slot, solution.endings[matched.length / 2]!);
  const search = {
    classes,
    values: solution.values,
    starts,
    endings,
    scratch: new Float64Array(1),
  };
  const { classId: K, idOf } = classes.find(encoding.statuses);
  // By position, each card's id in the class, or `null` if it is unseen.
  const cards = encoding.deckIds.map((deckId) => (deckId === null ? null : idOf(deckId)));
  const [up = null, otherUp = null] = [...revealed].map((position) => cards[position]);

  function rowOf(card: number | null): Row {
    if (up !== null) return card === null ? unseenSecond(search, K, up) : end(search, K, up, card);
    if (card === null) return unseenFirst(search, K);
    return mayStall ? second(search, K, card) : secondWithoutStall(search, K, card);
  }

  function valueOf(card: number | null): number {
    const value = SETTLED[slot] ?? rowOf(card)[0]!;
    // Only a forged observation can offer a move that has no value.
    return Number.isFinite(value) ? reported(objective, lead, value) : throwImpossible();
  }

  if (!awaitsCard(phase)) return deepFreeze({ value: valueOf(otherUp), moves: [] });
  const allowed = [...legalMoves].filter(
    (position) => mayStall || up === null || cards[position] === null || cards[position] === up,
  );
  // Positions that hold the same card, or are all unseen, share one value.
  const distinct = new Set(allowed.map((position) => cards[position]!));
  const values = new Map([...distinct].map((card) => [card, valueOf(card)]));
  const moves = ranked(
    allowed.map((position) => ({ position, value: values.get(cards[position]!)! })),
  );
  return deepFreeze({ value: moves[0]?.value ?? throwImpossible(), moves });
}
