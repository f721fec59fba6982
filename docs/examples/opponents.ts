import { type Bot, memoryBot, perfectBot, randomBot } from 'memoria-de-baralho/bots';
import type { Solver } from 'memoria-de-baralho/solver';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;

export type Level = (typeof LEVELS)[number];

export function isLevel(value: unknown): value is Level {
  return LEVELS.includes(value as Level);
}

/** The four opponents of the terminal game, the browser game and the strategy guide. */
export function createOpponents(solver: Solver): Record<Level, Bot> {
  return {
    easy: randomBot(),
    medium: memoryBot({ recall: 4 }),
    hard: memoryBot(),
    perfect: perfectBot(solver),
  };
}
