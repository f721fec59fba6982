/**
 * Exact play: the value of any position and of each move, and a review of a game's flips.
 *
 * @module memoria-de-baralho/solver
 */
export type { Analysis, MoveValue } from './analysis.js';
export type { Objective } from './objective.js';
export type { FlipReview } from './review.js';
export { createSolver, type Solver } from './solver.js';
