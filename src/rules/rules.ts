import type { Card } from '../cards/card.js';
import { FIGURE_DECK } from '../cards/decks.js';
import { DEFAULT_POINTS, type Points } from './scoring.js';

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

export function cellCount(rules: Rules): number {
  return rules.rows * rules.columns;
}
