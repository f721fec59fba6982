import type { Card } from '../cards/card.js';
import { placesOf } from './board.js';
import type { Rules } from './rules.js';
import { kindOf, type MatchKind, pointsFor } from './scoring.js';
import { refuseGame } from './shape.js';
import { NONE } from './shared.js';
import { type Game, makeGame, type Turn } from './state.js';

export function goesAgain(rules: Rules, kind: MatchKind): boolean {
  return rules.extraTurnOnMatch && kind === 'pair';
}

/** The turns that remain to all players together, which is `Infinity` with no limit. */
export function turnsLeftAfter(rules: Rules, played: number, pairs: number): number {
  const used = goesAgain(rules, 'pair') ? played - pairs : played;
  return rules.players * (rules.turnsPerPlayer ?? Infinity) - used;
}

export function isCleared(rules: Rules, pairs: number): boolean {
  return 2 * pairs === placesOf(rules);
}

export function isOverAfter(rules: Rules, played: number, pairs: number): boolean {
  return isCleared(rules, pairs) || turnsLeftAfter(rules, played, pairs) <= 0;
}

function cardAt(game: Game, position: unknown): Card {
  const card = typeof position === 'number' && game.board[position];
  return typeof card === 'string' ? card : refuseGame(game);
}

/** The turn that the two cards now up make. */
export function judgeTurn(game: Game): Turn {
  const positions = game.revealed as Turn['positions'];
  const kind = kindOf(cardAt(game, positions[0]), cardAt(game, positions[1]));
  const points = pointsFor(kind, game.rules.points);
  return Object.freeze({ player: game.player, positions, kind, points });
}

function award(game: Game, points: number): readonly number[] {
  const scores = [...game.scores];
  const score = scores[game.player];
  scores[game.player] = typeof score === 'number' ? score + points : refuseGame(game);
  return Object.freeze(scores);
}

/**
 * The game after a turn. The caller supplies `turns`, ending in that turn, so that a restore can
 * grow one list where play copies it each time.
 */
export function passTurn(game: Game, turn: Turn, turns: readonly Turn[]): Game {
  const { rules } = game;
  const matched =
    turn.kind === 'pair'
      ? Object.freeze([...game.matched, turn.positions[0], turn.positions[1]])
      : game.matched;
  const scores = turn.points ? award(game, turn.points) : game.scores;
  const over = isOverAfter(rules, turns.length, matched.length / 2);
  const stays = over || goesAgain(rules, turn.kind);
  const player = stays ? game.player : (game.player + 1) % rules.players;
  return makeGame(game, over ? 'over' : 'first', player, NONE, matched, scores, turns);
}
