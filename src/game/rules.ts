import type { Card } from '../cards/card.js';
import { FIGURE_DECK } from '../cards/decks.js';
import { checkDistinctCards } from '../cards/list.js';
import { describe } from '../input/describe.js';
import { checkList, checkWhole, type Refuse, refuseOption } from '../input/options.js';
import type { Fields } from '../input/shape.js';
import { checkPoints, DEFAULT_POINTS, type Points, withDefaultPoints } from './scoring.js';

/**
 * Everything about a game that is settled before the deal.
 *
 * @group Starting a game
 */
export interface Rules {
  /** How many players there are, from 1 to 8. The default is 2. */
  readonly players: number;
  /**
   * How many turns each player has, from 1 to 1000, or `null` to play until the board is clear. The
   * default is 5.
   */
  readonly turnsPerPlayer: number | null;
  /** The board's height. The default is 4. Rows × columns is even, and at most twice the deck. */
  readonly rows: number;
  /** The board's width. The default is 3. */
  readonly columns: number;
  /** The 1 to 40 distinct cards that the pairs are drawn from. The default is `FIGURE_DECK`. */
  readonly deck: readonly Card[];
  /** What a pair, a suit and a rank earn. The defaults are 50, 30 and 20. */
  readonly points: Points;
  /** Whether a pair uses up no turn, so that its finder goes again. The default is `false`. */
  readonly extraTurnOnMatch: boolean;
}

/**
 * The {@link Rules} to change, and any of their points. The rest are as in {@link DEFAULT_RULES}.
 *
 * @group Starting a game
 */
export type RuleOptions = {
  readonly [Key in keyof Rules]?: (Key extends 'points' ? Partial<Points> : Rules[Key]) | undefined;
};

/**
 * Memória de Baralho: two players, five turns each, six pairs of figures in 4 rows of 3.
 *
 * @group Starting a game
 */
export const DEFAULT_RULES: Rules = /* @__PURE__ */ Object.freeze({
  players: 2,
  turnsPerPlayer: 5,
  rows: 4,
  columns: 3,
  deck: FIGURE_DECK,
  points: DEFAULT_POINTS,
  extraTurnOnMatch: false,
});

export const RULE_KEYS = /* @__PURE__ */ Object.keys(DEFAULT_RULES);

const MAX_PLAYERS = 8;
const MAX_TURNS = 1000;
const MAX_DECK = 40;
export const MAX_PLACES = 80;

function checkDeck(deck: unknown, refuse: Refuse): readonly Card[] {
  const items = checkList(deck, 'deck', 1, MAX_DECK, refuse);
  return Object.freeze(checkDistinctCards(items, 'deck', refuse));
}

/** Checks a whole set of rules, and returns a frozen copy without any other key. */
export function checkRules(given: Fields, refuse: Refuse): Rules {
  const players = checkWhole(given.players, 'players', 1, MAX_PLAYERS, refuse);
  const turnsPerPlayer =
    given.turnsPerPlayer === null
      ? null
      : checkWhole(given.turnsPerPlayer, 'turnsPerPlayer (unless null)', 1, MAX_TURNS, refuse);
  const rows = checkWhole(given.rows, 'rows', 1, MAX_PLACES, refuse);
  const columns = checkWhole(given.columns, 'columns', 1, MAX_PLACES, refuse);
  const deck = checkDeck(given.deck, refuse);
  const points = checkPoints(given.points, refuse);
  const { extraTurnOnMatch } = given;
  if (typeof extraTurnOnMatch !== 'boolean') {
    refuse('extraTurnOnMatch', 'true or false', describe(extraTurnOnMatch));
  }
  const places = rows * columns;
  if (places % 2 === 1 || places > 2 * deck.length) {
    refuse(
      'rows × columns',
      `an even number, to hold pairs, and at most ${2 * deck.length}, twice the deck`,
      `${rows} × ${columns} = ${places} places`,
    );
  }
  return Object.freeze({ players, turnsPerPlayer, rows, columns, deck, points, extraTurnOnMatch });
}

/** The standard rules, with whatever a caller's options change. */
export function chooseRules(given: Fields): Rules {
  const changed = RULE_KEYS.filter((key) => given[key] !== undefined);
  if (changed.length === 0) return DEFAULT_RULES;
  const rules: Record<string, unknown> = { ...DEFAULT_RULES };
  for (const key of changed) rules[key] = given[key];
  return checkRules({ ...rules, points: withDefaultPoints(given.points) }, refuseOption);
}
