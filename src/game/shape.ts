import { isListOf, isNumber, isObject, isWhole, refuseState } from '../input/shape.js';
import { placesOf } from './board.js';
import { DEFAULT_RULES, type Rules } from './rules.js';
import type { Game, Turn } from './state.js';

// These checks run on every move, so they ask only whether a value can be read as a state.
// Whether the rules could have led to it is a question for `restoreGame`. Nor do they look inside
// the lists: a function checks the items that it reads.

/** Far more turns than can be played, but few enough that copying the list cannot exhaust memory. */
export const MAX_HISTORY = 10_000_000;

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
export function hasPlayShape(state: object, cards: unknown): boolean {
  const { rules, phase, player, revealed, matched, scores, turns } = state as Game;
  // `placesOf` and `isWhole` are spelt out: V8 inlines only so many calls into a move.
  return (
    (rules === DEFAULT_RULES || hasRulesShape(rules)) &&
    Array.isArray(cards) &&
    cards.length === rules.rows * rules.columns &&
    Array.isArray(revealed) &&
    revealed.length === cardsUp(phase) &&
    Array.isArray(scores) &&
    scores.length === rules.players &&
    Number.isInteger(player) &&
    player >= 0 &&
    player < scores.length &&
    Array.isArray(matched) &&
    matched.length <= cards.length &&
    Array.isArray(turns) &&
    turns.length <= MAX_HISTORY
  );
}

export function refuseGame(value: unknown): never {
  refuseState('a whole game, from createGame, a move or restoreGame', value);
}

export function checkGame(game: unknown): asserts game is Game {
  const state = game as Partial<Game> | null | undefined;
  if (state?.version !== 1 || !hasPlayShape(state, state.board)) refuseGame(game);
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
