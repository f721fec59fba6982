import { isOverAfter } from './ending.js';
import { turnsPlayedIn } from './history.js';
import type { Rules } from './rules.js';
import { award, kindOf, type MatchKind, pointsFor } from './scoring.js';
import type { Phase, Skip, State, Turn } from './state.js';

export function awaitsCard(phase: Phase): boolean {
  return phase === 'first' || phase === 'second';
}

/** A face-down card may be shown while fewer than two cards are up. */
export function mayShow({ phase, revealed, matched }: State, position: number): boolean {
  return awaitsCard(phase) && !revealed.includes(position) && !matched.includes(position);
}

export function legalMovesIn(game: State): number[] {
  const moves: number[] = [];
  for (let position = 0; position < game.board.length; position++) {
    if (mayShow(game, position)) moves.push(position);
  }
  return moves;
}

export function afterReveal(game: State, position: number): State {
  const phase = game.phase === 'first' ? 'second' : 'review';
  return { ...game, phase, revealed: [...game.revealed, position] };
}

export function afterTurn(game: State): State {
  const turn = turnOf(game);
  return scoreTurn({ ...game, turns: [...game.turns, turn] }, turn);
}

export function afterSkip(game: State): State {
  return nextTurn({ ...game, skips: [...(game.skips ?? []), skipOf(game)] }, false);
}

/** The turn that the two revealed cards make. Faces hide suits and ranks, so they only pair. */
export function turnOf({ rules, board, faces, player, revealed }: State): Turn {
  const positions = revealed as Turn['positions'];
  const match = kindOf(board[positions[0]]!, board[positions[1]]!);
  const kind = faces && match !== 'pair' ? 'none' : match;
  return { player, positions, kind, points: pointsFor(kind, rules.points) };
}

export function skipOf({ player, turns, revealed }: State): Skip {
  return { player, after: turns.length, revealed };
}

/** Awards a recorded turn's points, leaves a pair face up, and goes on to the next turn. */
export function scoreTurn(game: State, turn: Turn): State {
  const scores = award(game.scores, turn.player, turn.points);
  const matched = turn.kind === 'pair' ? [...game.matched, ...turn.positions] : game.matched;
  return nextTurn({ ...game, scores, matched }, goesAgain(game.rules, turn.kind));
}

export function goesAgain(rules: Rules, kind: MatchKind): boolean {
  return rules.extraTurnOnMatch && kind === 'pair';
}

/** Turns the revealed cards down, and then ends the game or starts the next turn. */
export function nextTurn(game: State, samePlayer: boolean): State {
  if (isOverAfter(game.rules, turnsPlayedIn(game), game.matched.length / 2)) {
    return { ...game, phase: 'over', revealed: [] };
  }
  const player = samePlayer ? game.player : (game.player + 1) % game.rules.players;
  return { ...game, phase: 'first', player, revealed: [] };
}
