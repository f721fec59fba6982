import { afterEach, beforeEach, vi } from 'vitest';
import { createController } from '../../src/controller/index.js';
import { createConcentration } from '../../src/index.js';
import { fresh } from './games.js';

export function useFakeTime() {
  beforeEach(() => vi.useFakeTimers({ now: 0 }));
  afterEach(() => vi.useRealTimers());
}

export const wait = (ms) => vi.advanceTimersByTime(ms);
/** Like `wait`, and promises run between the timers. */
export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
export const settle = () => pass(0);

/** A game for one, in which each position pairs with the one three further on. */
export const SOLO = createConcentration({
  faces: ['a', 'b', 'c'],
  layout: [0, 1, 2, 0, 1, 2],
  players: 1,
});

/** A controller with one subscriber, and the snapshots that it has been given. */
export function running(game = fresh(), options = {}) {
  const controller = createController(game, options);
  const seen = [];
  const stop = controller.subscribe((snapshot) => seen.push(snapshot));
  return { ...controller, seen, stop, now: controller.getSnapshot };
}

/** A bot that answers when the test says so. */
export function slowBot() {
  const requests = [];
  const bot = () => new Promise((resolve, reject) => requests.push({ resolve, reject }));
  return { bot, requests };
}
