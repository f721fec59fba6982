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
}

export interface Answers {
  move: number;
  hints: Analysis;
  review: readonly Lesson[];
}

export type Answer = Answers[keyof Answers];

function lessonsOf(game: Game, solver: Solver): Lesson[] {
  const choices = [...replay(game)].filter(({ phase }) => phase !== 'review').map(observe);
  return solver.review(game).map((flip, index) => {
    const before = choices[index]!;
    const best = solver.analyze(before).moves.filter(({ value }) => value === flip.best);
    return {
      ...flip,
      before,
      card: game.board[flip.position]!,
      better: best.map(({ position }) => position),
    };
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
