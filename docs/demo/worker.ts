import type { Game, Observation } from 'memoria-de-baralho';
import { type Analysis, createSolver, type FlipReview } from 'memoria-de-baralho/solver';
import { createOpponents, type Level } from '../examples/opponents.js';

export type Question =
  | { readonly type: 'move'; readonly level: Level; readonly observation: Observation }
  | { readonly type: 'hints'; readonly observation: Observation }
  | { readonly type: 'review'; readonly game: Game };

export interface Answers {
  move: number;
  hints: Analysis;
  review: readonly FlipReview[];
}

export type Report = { readonly progress: number } | { readonly answer: Answers[keyof Answers] };

function report(message: Report): void {
  postMessage(message);
}

const solver = createSolver({ onProgress: (progress) => report({ progress }) });
const opponents = createOpponents(solver);

function answerTo(question: Question): Answers[keyof Answers] {
  if (question.type === 'review') return solver.review(question.game);
  if (question.type === 'hints') return solver.analyze(question.observation);
  return opponents[question.level](question.observation, Math.random);
}

addEventListener('message', ({ data }: MessageEvent<Question>) =>
  report({ answer: answerTo(data) }),
);
