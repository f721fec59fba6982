// What games and observations have in common: the rules, and the play so far.
import { isCard } from '../cards/card.js';
import type { Rules } from '../game/rules.js';
import type { Game, Skip, Turn } from '../game/state.js';
import { describeType } from '../input/describe.js';
import { type Fields, isList, isListOf, isNumber, isObject, isWhole } from '../input/shape.js';
import { checkItems } from '../input/state.js';

type Play = Omit<Game, 'version' | 'board' | 'skips' | 'faces'>;

/** Far more turns than can be played, but few enough that copying them cannot exhaust memory. */
export const MAX_HISTORY = 10_000_000;

const KINDS: readonly unknown[] = ['pair', 'suit', 'rank', 'none'];

/** Names what was passed in place of a state. */
export function describeState(value: unknown): string {
  if (!isObject(value) || !value.legalMoves) return describeType(value);
  return `${value.cells ? 'a view' : 'an observation'}, which has its own legalMoves`;
}

function hasRulesShape(rules: unknown): rules is Rules {
  return (
    isObject(rules) &&
    (rules.turnsPerPlayer === null || typeof rules.turnsPerPlayer === 'number') &&
    isNumber(rules.rows) &&
    isNumber(rules.columns) &&
    isList(rules.deck) &&
    isObject(rules.points) &&
    isNumber(rules.points.pair) &&
    isNumber(rules.points.suit) &&
    isNumber(rules.points.rank) &&
    typeof rules.extraTurnOnMatch === 'boolean'
  );
}

/** How many cards are up in a phase, or `undefined` if it is no phase. */
function cardsUp(phase: unknown): number | undefined {
  if (phase === 'first' || phase === 'over') return 0;
  if (phase === 'second') return 1;
  return phase === 'review' ? 2 : undefined;
}

export function isHistory(list: unknown): boolean {
  return isList(list) && list.length <= MAX_HISTORY;
}

/** The quick check, which looks into no list. `places` is the list with an item for each place. */
export function hasPlayShape(state: Fields, places: unknown): boolean {
  const { rules, phase, player, revealed, matched, scores, turns } = state;
  return (
    hasRulesShape(rules) &&
    isList(places) &&
    places.length === rules.rows * rules.columns &&
    isList(revealed) &&
    revealed.length === cardsUp(phase) &&
    isList(scores) &&
    scores.length === rules.players &&
    isWhole(player, 0, scores.length - 1) &&
    isList(matched) &&
    matched.length <= places.length &&
    isHistory(turns)
  );
}

/** Checks the type of each item of a list, and returns a frozen copy. */
export function copyList<T>(
  list: readonly T[],
  field: string,
  isItem: (item: unknown) => boolean,
  copyItem: (item: T) => T = (item) => item,
): readonly T[] {
  checkItems(list, field, isItem);
  return Object.freeze(Array.from(list, copyItem));
}

function copyRules(rules: Rules): Rules {
  const { players, turnsPerPlayer, rows, columns, extraTurnOnMatch } = rules;
  const { pair, suit, rank } = rules.points;
  const deck = copyList(rules.deck, 'rules.deck', isCard);
  const points = Object.freeze({ pair, suit, rank });
  return Object.freeze({ players, turnsPerPlayer, rows, columns, deck, points, extraTurnOnMatch });
}

function copyTurn({ player, positions, kind, points }: Turn): Turn {
  return Object.freeze({ player, positions: Object.freeze([...positions] as const), kind, points });
}

function copySkip({ player, after, revealed }: Skip): Skip {
  return Object.freeze({ player, after, revealed: Object.freeze([...revealed]) });
}

/** Checks every item, and copies the play into frozen parts without any key that an app added. */
export function copyPlay(state: Play, skips: Game['skips']): Play & Pick<Game, 'skips'> {
  const rules = copyRules(state.rules);
  const isPosition = (item: unknown): boolean => isWhole(item, 0, rules.rows * rules.columns - 1);
  const isTurn = (turn: unknown): boolean =>
    isObject(turn) &&
    isNumber(turn.player) &&
    isListOf(turn.positions, isPosition) &&
    turn.positions.length === 2 &&
    KINDS.includes(turn.kind) &&
    isNumber(turn.points);
  const isSkip = (skip: unknown): boolean =>
    isObject(skip) &&
    isNumber(skip.player) &&
    isWhole(skip.after, 0, state.turns.length) &&
    isListOf(skip.revealed, isPosition) &&
    skip.revealed.length < 2;
  return {
    rules,
    phase: state.phase,
    player: state.player,
    revealed: copyList(state.revealed, 'revealed', isPosition),
    matched: copyList(state.matched, 'matched', isPosition),
    scores: copyList(state.scores, 'scores', isNumber),
    turns: copyList(state.turns, 'turns', isTurn, copyTurn),
    ...(skips?.length ? { skips: copyList(skips, 'skips', isSkip, copySkip) } : {}),
  };
}
