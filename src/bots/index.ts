/**
 * Opponents that see only what has been shown, and a way to play them against each other.
 *
 * @module memoria-de-baralho/bots
 */
export { type Bot, botMove, randomBot } from './bot.js';
export { memoryBot } from './memory.js';
export { perfectBot } from './perfect.js';
export { simulate, type Simulation, type SimulationOptions } from './simulate.js';
export type { SeatRecord } from './tally.js';
