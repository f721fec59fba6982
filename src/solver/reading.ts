import { refuseState } from '../input/state.js';
import type { Observation } from '../views/observe.js';
import type { Grid } from './grid.js';
import { advance, BOTH_LOCATED, type Knowledge, NO_KNOWLEDGE, statusOf } from './knowledge.js';

/** An observation in the solver's terms. */
interface Reading {
  readonly knowledge: Knowledge;
  /** By position, the cell of each card that has been seen. */
  readonly cells: readonly (number | undefined)[];
}

/** Reads what is known, and refuses knowledge that no board could give. */
export function readKnowledge(observation: Observation, grid: Grid): Reading {
  const refuse = (): never => refuseState('an observation of a game', 'one that no game gives');
  let knowledge = NO_KNOWLEDGE;
  const cells = [...observation.known].map((card) => {
    if (card === null) return undefined;
    const cell = grid.cellOf.get(card) ?? refuse();
    if (statusOf(knowledge, cell) === BOTH_LOCATED) refuse();
    knowledge = advance(knowledge, cell);
    return cell;
  });
  if (new Set(cells).add(undefined).size - 1 > grid.pairs) refuse();

  const matched = new Set(observation.matched.map((position) => cells[position] ?? refuse()));
  if (2 * matched.size !== observation.matched.length) refuse();
  for (const cell of matched) {
    if (statusOf(knowledge, cell) !== BOTH_LOCATED) refuse();
    knowledge = advance(knowledge, cell);
  }
  for (const position of [...observation.revealed, ...observation.legalMoves]) {
    if (matched.has(cells[position]!)) refuse();
  }
  return { knowledge, cells };
}
