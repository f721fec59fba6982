/**
 * Exact play: the value of any position and of each move, a review of a game, and par for one.
 *
 * @module memoria-de-baralho/solver
 */
export type * from '../rules/types.js';
export type { Analysis, MoveValue } from './analysis.js';
export { knownPair } from './known-pair.js';
export type { Objective } from './objective.js';
export { type Par, par } from './par.js';
export type { FlipReview } from './review.js';
export { createSolver, type Solver } from './solver.js';
