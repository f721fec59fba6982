/**
 * Opponents that see only what has been shown, and a way to play them against each other.
 *
 * @module memoria-de-baralho/bots
 */
export type { Bot } from './bot.js';
export { memoryBot } from './memory.js';
export { botMove } from './move.js';
export { perfectBot } from './perfect.js';
export { randomBot } from './random.js';
export { simulate, type Simulation, type SimulationOptions } from './simulate.js';
export type { SeatRecord } from './tally.js';
