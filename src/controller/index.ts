/**
 * The loop that runs a game on a screen: it times reviews, previews and turns, and moves the bots. A
 * room runs it for players on different screens.
 *
 * @module memoria-de-baralho/controller
 */
export type { Cell, LastTurn, View } from '../game/view.js';
export type { ChanceOptions } from '../random/chance.js';
export type { Rng } from '../random/rng.js';
export type { Result } from '../rules/ending.js';
export type { Score } from '../rules/scoring.js';
export type { Position } from '../rules/state.js';
export type * from '../rules/types.js';
export { type Controller, createController } from './controller.js';
export type { ControllerEvent } from './events.js';
export { createRoom } from './room.js';
export type { Connection, Room, RoomOptions, RoomSnapshot } from './room-types.js';
export type { ControllerBot, ControllerOptions } from './settings.js';
export type { Snapshot } from './snapshot.js';
