import { isOverAfter } from './ending.js';
import type { Rules } from './rules.js';
import { award, kindOf, type MatchKind, pointsFor } from './scoring.js';
import { type Game, gameWith, NONE, type Skip, type Turn } from './state.js';

export function goesAgain(rules: Rules, kind: MatchKind): boolean {
  return rules.extraTurnOnMatch && kind === 'pair';
}

function nextPlayer({ player, rules }: Game): number {
  return (player + 1) % rules.players;
}

/** The turn that the two revealed cards make. */
export function turnOf({ rules, board, faces, player, revealed }: Game): Turn {
  const positions = revealed as Turn['positions'];
  const shared = kindOf(board[positions[0]]!, board[positions[1]]!);
  // Faces cover the cards' suits and ranks.
  const kind = faces && shared !== 'pair' ? 'none' : shared;
  return Object.freeze({ player, positions, kind, points: pointsFor(kind, rules.points) });
}

/** The record of giving up the current turn. */
export function skipOf({ player, turns, revealed }: Game): Skip {
  return Object.freeze({ player, after: turns.length, revealed });
}

// The callers of these two make the lists, so that a restore can add to one list where play makes a
// new one each time.

/** The game after the last of `turns`. */
export function afterTurn(game: Game, turns: readonly Turn[]): Game {
  const { rules, player } = game;
  const { kind, points, positions } = turns[turns.length - 1]!;
  const matched =
    kind === 'pair' ? Object.freeze([...game.matched, positions[0], positions[1]]) : game.matched;
  const isOver = isOverAfter(rules, turns.length + (game.skips?.length ?? 0), matched.length / 2);
  return gameWith(game, {
    phase: isOver ? 'over' : 'first',
    player: isOver || goesAgain(rules, kind) ? player : nextPlayer(game),
    revealed: NONE,
    matched,
    scores: points === 0 ? game.scores : award(game.scores, player, points),
    turns,
  });
}

/** The game after the last of `skips`. */
export function afterSkip(game: Game, skips: readonly Skip[]): Game {
  const isOver = isOverAfter(game.rules, game.turns.length + skips.length, game.matched.length / 2);
  return gameWith(game, {
    phase: isOver ? 'over' : 'first',
    player: isOver ? game.player : nextPlayer(game),
    revealed: NONE,
    skips,
  });
}
