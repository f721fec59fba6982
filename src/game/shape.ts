import type { Card } from '../cards/card.js';
import { type Fields, isListOf, isNumber, isObject, isWhole, refuseState } from '../input/shape.js';
import { placesOf } from './board.js';
import { DEFAULT_RULES, type Rules } from './rules.js';
import type { Game, Turn } from './state.js';

// These checks run on every move, so they ask only whether a value can be read as a state.
// Whether the rules could have led to it is a question for `restoreGame`.

function hasRulesShape(rules: unknown): boolean {
  return (
    isObject(rules) &&
    (rules.turnsPerPlayer === null || isNumber(rules.turnsPerPlayer)) &&
    isNumber(rules.rows) &&
    isNumber(rules.columns) &&
    Array.isArray(rules.deck) &&
    isObject(rules.points) &&
    isNumber(rules.points.pair) &&
    isNumber(rules.points.suit) &&
    isNumber(rules.points.rank) &&
    typeof rules.extraTurnOnMatch === 'boolean'
  );
}

/** How many cards a phase has up, or `undefined` if it is no phase. */
function cardsUp(phase: unknown): number | undefined {
  if (phase === 'first' || phase === 'over') return 0;
  if (phase === 'second') return 1;
  return phase === 'review' ? 2 : undefined;
}

/** Checks what a game and an observation share. `cards` is the list with an item for each place. */
export function hasPlayShape(state: Fields, cards: unknown): boolean {
  const { phase, revealed, matched, scores } = state;
  const rules = state.rules as Rules;
  return (
    (rules === DEFAULT_RULES || hasRulesShape(rules)) &&
    Array.isArray(cards) &&
    cards.length === rules.rows * rules.columns &&
    Array.isArray(revealed) &&
    revealed.length === cardsUp(phase) &&
    Array.isArray(scores) &&
    scores.length === rules.players &&
    isWhole(state.player, 0, scores.length - 1) &&
    Array.isArray(matched) &&
    matched.length <= cards.length &&
    Array.isArray(state.turns)
  );
}

export function refuseGame(value: unknown): never {
  refuseState('a whole game, from createGame, a move or restoreGame', value);
}

export function checkGame(game: unknown): asserts game is Game {
  if (!(isObject(game) && game.version === 1 && hasPlayShape(game, game.board))) refuseGame(game);
}

// `checkGame` does not look inside the lists. These check an item when a move reads it.

export function shownAt(game: Game, order: 0 | 1): number {
  const position = game.revealed[order];
  // Adding 0 turns -0 into 0, before it can get into a list that all games share.
  return isWhole(position, 0, game.board.length - 1) ? position + 0 : refuseGame(game);
}

export function shownCard(game: Game, order: 0 | 1): Card {
  const card = game.board[shownAt(game, order)];
  return typeof card === 'string' ? card : refuseGame(game);
}

/** Returns a copy of the scores. */
export function scoresOf(game: Game): number[] {
  const scores = [...game.scores];
  return scores.every(isNumber) ? scores : refuseGame(game);
}

/** Returns the turns to be copied, once sure that they are not some vast list of holes. */
export function turnsOf(game: Game): readonly Turn[] {
  const { turns } = game;
  return turns.length === 0 || turns[turns.length - 1] ? turns : refuseGame(game);
}

export function isPositionList(list: unknown, rules: Rules): list is readonly number[] {
  const last = placesOf(rules) - 1;
  return isListOf(list, (position) => isWhole(position, 0, last));
}

/** Whether every position that the state says was shown is on its board. */
export function hasHistoryShape(state: Pick<Game, 'rules' | 'revealed' | 'turns'>): boolean {
  const { rules } = state;
  const isTurn = (turn: unknown): turn is Turn =>
    isObject(turn) && isPositionList(turn.positions, rules) && turn.positions.length === 2;
  return isPositionList(state.revealed, rules) && isListOf(state.turns, isTurn);
}

/** Checks a game for a function that reads its past turns too. */
export function checkHistory(game: Game): void {
  checkGame(game);
  if (!hasHistoryShape(game)) refuseGame(game);
}
