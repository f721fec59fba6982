import { isOverAfter } from './ending.js';
import type { Rules } from './rules.js';
import { award, kindOf, type MatchKind, pointsFor } from './scoring.js';
import { type Game, gameWith, NONE, type Turn } from './state.js';

export function goesAgain(rules: Rules, kind: MatchKind): boolean {
  return rules.extraTurnOnMatch && kind === 'pair';
}

/** The turn that the two revealed cards make. */
export function turnOf({ rules, board, player, revealed }: Game): Turn {
  const positions = revealed as Turn['positions'];
  const kind = kindOf(board[positions[0]]!, board[positions[1]]!);
  return Object.freeze({ player, positions, kind, points: pointsFor(kind, rules.points) });
}

/**
 * The game after the last of `turns`. The caller makes that list, so that a restore can add to one
 * list where play makes a new one each time.
 */
export function afterTurn(game: Game, turns: readonly Turn[]): Game {
  const { rules, player } = game;
  const { kind, points, positions } = turns[turns.length - 1]!;
  const matched =
    kind === 'pair' ? Object.freeze([...game.matched, positions[0], positions[1]]) : game.matched;
  const isOver = isOverAfter(rules, turns.length, matched.length / 2);
  return gameWith(game, {
    phase: isOver ? 'over' : 'first',
    player: isOver || goesAgain(rules, kind) ? player : (player + 1) % rules.players,
    revealed: NONE,
    matched,
    scores: points === 0 ? game.scores : award(game.scores, player, points),
    turns,
  });
}
