/**
 * The loop that runs a game on a screen: it times reviews, previews and turns, and moves the bots.
 *
 * @module memoria-de-baralho/controller
 */
export { type Controller, createController } from './controller.js';
export type { ControllerEvent } from './events.js';
export type { ControllerBot, ControllerOptions } from './settings.js';
export type { Snapshot } from './snapshot.js';
