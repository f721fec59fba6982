/**
 * Opponents that see only what has been shown, and a way to play them against each other.
 *
 * @module memoria-de-baralho/bots
 */
export type { RuleOptions } from '../game/create.js';
export type { ChanceOptions } from '../random/chance.js';
export type { Rng } from '../random/rng.js';
export type * from '../rules/types.js';
export type { Analysis, MoveValue } from '../solver/analysis.js';
export type { FlipReview } from '../solver/review.js';
export type { Solver } from '../solver/solver.js';
export { type Bot, botMove, randomBot } from './bot.js';
export { memoryBot } from './memory.js';
export { perfectBot } from './perfect.js';
export { simulate, type Simulation, type SimulationOptions } from './simulate.js';
export type { SeatRecord } from './tally.js';
