// The questions that the page has for the solver and the bots.
import {
  type Card,
  type Game,
  type Observation,
  observe,
  replay,
  seededRng,
} from 'memoria-de-baralho';
import {
  type Analysis,
  createSolver,
  type FlipReview,
  type Solver,
} from 'memoria-de-baralho/solver';
import { createOpponents, type Level } from '../examples/opponents.js';
import { bestMoves, type Line, lineFrom } from './line.js';

export type Question =
  | {
      readonly type: 'move';
      readonly level: Level;
      readonly observation: Observation;
      readonly seed: string;
    }
  | { readonly type: 'hints'; readonly observation: Observation }
  | { readonly type: 'review'; readonly game: Game };

/** A flip, with what was known before it and what would have been best. */
export interface Lesson extends FlipReview {
  readonly before: Observation;
  readonly card: Card;
  readonly better: readonly number[];
  /** The line after the choice, and the line after the best choice. */
  readonly lines: readonly [chosen: Line, best: Line];
}

export interface Answers {
  move: number;
  hints: Analysis;
  review: readonly Lesson[];
}

export type Answer = Answers[keyof Answers];

function lessonsOf(game: Game, solver: Solver): Lesson[] {
  const states = [...replay(game)].filter(({ phase }) => phase !== 'review');
  return solver.review(game).map((flip, index) => {
    const state = states[index]!;
    const before = observe(state);
    const better = bestMoves(state, solver);
    const lines = [
      lineFrom(state, [flip.position], solver),
      lineFrom(state, better, solver),
    ] as const;
    return { ...flip, before, card: game.board[flip.position]!, better, lines };
  });
}

export function createAnswerer(
  onProgress: (fraction: number) => void,
): (question: Question) => Answer {
  const solver = createSolver({ onProgress });
  const opponents = createOpponents(solver);
  return (question) => {
    if (question.type === 'review') return lessonsOf(question.game, solver);
    if (question.type === 'hints') return solver.analyze(question.observation);
    return opponents[question.level](question.observation, seededRng(question.seed));
  };
}
