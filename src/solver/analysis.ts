import { turnsPlayedIn } from '../game/record.js';
import { refuseState } from '../input/state.js';
import type { Observation } from '../views/observe.js';
import type { Grid } from './grid.js';
import { banked, type Objective, reported } from './objective.js';
import { readKnowledge } from './reading.js';
import { bestSecond, considerCouple, type Search, unseenFirst, unseenSecond } from './search.js';
import { SETTLED } from './situations.js';
import type { Solution } from './solution.js';

/**
 * A legal move, and what it is worth.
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
 * A position's worth to the player on turn, if both remember everything and play perfectly.
 *
 * @group Answers
 */
export interface Analysis {
  /** In the units of the solver's {@link Objective}. */
  readonly value: number;
  /** Every legal move, best first, then by position. Moves within 1e-9 tie, and share one value. */
  readonly moves: readonly MoveValue[];
}

const TIE = 1e-9;

function ranked(moves: MoveValue[]): readonly MoveValue[] {
  let shared = Infinity;
  return Object.freeze(
    moves
      .sort((a, b) => b.value - a.value)
      .map(({ position, value }) => {
        if (shared - value > TIE) shared = value;
        return Object.freeze({ position, value: shared });
      })
      .sort((a, b) => b.value - a.value || a.position - b.position),
  );
}

/** Works one turn of the search from the observation, on top of the solved rows. */
export function analysisOf(
  observation: Observation,
  grid: Grid,
  objective: Objective,
  { rows, situations, scratch, out }: Solution,
): Analysis {
  const { phase, player, scores, revealed, legalMoves } = observation;
  const { knowledge, cells } = readKnowledge(observation, grid);
  const lead = scores[player]! - scores[1 - player]!;
  const carried = lead - banked(objective, lead);
  const pairs = observation.matched.length / 2;
  const slot =
    phase === 'over'
      ? SETTLED.indexOf(Math.sign(carried))
      : situations.slotOf(turnsPlayedIn(observation), pairs, carried);
  if (slot === undefined) refuseState('an observation of a game', 'one that no game gives');
  const endings = situations.endings[pairs]!;
  const search: Search = { grid, rows, endings, scratch, from: slot, to: slot + 1 };

  /** The value once these cards are up; `undefined` stands for a card from an unseen position. */
  const valueOf = (...up: (number | undefined)[]): number => {
    const [first, second] = up;
    out[slot] = -Infinity;
    if (slot < SETTLED.length) out[slot] = SETTLED[slot]!;
    else if (first === undefined) unseenFirst(search, knowledge, out);
    else if (up.length === 1) bestSecond(search, knowledge, first, out);
    else if (second === undefined) unseenSecond(search, knowledge, first, out);
    else considerCouple(search, knowledge, first, second, out);
    // Only an observation that knows more than its turns could show reads beyond a row.
    if (!Number.isFinite(lead + out[slot]))
      refuseState('an observation of a game', 'one that no game gives');
    return reported(objective, lead, out[slot]);
  };

  const up = [...revealed].map((position) => cells[position]);
  const values = new Map<number | undefined, number>();
  const moves = ranked(
    [...legalMoves].map((position) => {
      const cell = cells[position];
      if (!values.has(cell)) values.set(cell, valueOf(...up, cell));
      return { position, value: values.get(cell)! };
    }),
  );
  return Object.freeze({ value: moves[0]?.value ?? valueOf(...up), moves });
}
