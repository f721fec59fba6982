// A line is the solver's own play from a choice, for as long as its cards are certain.
import {
  type Card,
  endTurn,
  type Game,
  observe,
  type Result,
  result,
  reveal,
  view,
} from 'memoria-de-baralho';
import type { Solver } from 'memoria-de-baralho/solver';

export interface LineTurn {
  readonly player: number;
  /** Its certain cards, in the order shown. With fewer than two, an unseen card comes next. */
  readonly positions: readonly number[];
  /** The cards there. It is empty for a last pair that nobody has seen. */
  readonly cards: readonly Card[];
  /** What the turn scores, or `null` if it stops at an unseen card. */
  readonly points: number | null;
}

/** What a player can count before showing an unseen card. */
export interface Odds {
  /**
   * For a turn's first card, how many of the unseen cards have a twin that was seen. For its second,
   * how many of them are the first card's twin.
   */
  readonly twins: number;
  readonly unseen: number;
}

export interface Line {
  readonly turns: readonly LineTurn[];
  /** The odds, if the line stops at an unseen card. */
  readonly odds: Odds | null;
  /** How the game ends, if the line reaches its end. */
  readonly result: Result | null;
}

function unseenIn(game: Game): number {
  return observe(game).known.filter((card) => card === null).length;
}

function oddsIn(game: Game): Odds {
  const { known, revealed } = observe(game);
  const singles = known.filter((card) => card && known.indexOf(card) === known.lastIndexOf(card));
  const [up] = revealed.map((position) => known[position]);
  const twins = up ? singles.filter((card) => card === up) : singles;
  return { twins: twins.length, unseen: unseenIn(game) };
}

/** A card is certain if it has been seen, is the only unseen one, or belongs to the last pair. */
function isCertain(game: Game, position: number): boolean {
  const isLastPair = game.matched.length === game.board.length - 2;
  return observe(game).known[position] !== null || unseenIn(game) === 1 || isLastPair;
}

function bestMoves(game: Game, solver: Solver): number[] {
  const { value, moves } = solver.analyze(observe(game));
  return moves.filter((move) => move.value === value).map(({ position }) => position);
}

/** Each way in which best play can finish the turn: in review, or before an uncertain card. */
function waysFrom(game: Game, choices: readonly number[], solver: Solver): Game[] {
  return choices.flatMap((position) => {
    if (!isCertain(game, position)) return [game];
    const next = reveal(game, position);
    return next.phase === 'review' ? [next] : waysFrom(next, bestMoves(next, solver), solver);
  });
}

/** Of equally good turns, a certain one, and then the one that scores most. */
function bestTurn(game: Game, choices: readonly number[], solver: Solver): Game {
  const rankOf = (way: Game): number => view(way).pending?.points ?? -1 - way.revealed.length;
  return waysFrom(game, choices, solver).sort((a, b) => rankOf(b) - rankOf(a))[0]!;
}

/** The line that starts with one of these positions. */
export function lineFrom(game: Game, choices: readonly number[], solver: Solver): Line {
  const turns: LineTurn[] = [];
  while (game.phase !== 'over') {
    const played = bestTurn(game, turns.length === 0 ? choices : bestMoves(game, solver), solver);
    const { player, revealed: positions, board } = played;
    const points = view(played).pending?.points ?? null;
    const isUnseenPair = unseenIn(game) - unseenIn(played) === 2;
    const cards = isUnseenPair ? [] : positions.map((position) => board[position]!);
    turns.push({ player, positions, cards, points });
    if (points === null) return { turns, odds: oddsIn(played), result: null };
    game = endTurn(played);
  }
  return { turns, odds: null, result: result(game) };
}
