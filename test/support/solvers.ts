import { createSolver } from '../../src/solver/index.js';

/** The files that run in one process share these, so that a game is solved once and not in each. */
export const solvers = { win: createSolver(), margin: createSolver({ objective: 'margin' }) };
