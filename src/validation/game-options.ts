import { catchFault, describe, throwFault } from '../base/faults.js';
import {
  type Fields,
  validateArray,
  validateChoice,
  validateInteger,
  validateLimit,
  validateOptions,
  validateRecord,
  withDefaults,
} from '../base/values.js';
import { type Card, CARD_CODE, validateDistinctCards } from '../cards/card.js';
import { cellCount, DEFAULT_RULES, type Rules } from '../rules/rules.js';
import { DEFAULT_POINTS, type Points } from '../rules/scoring.js';

export const RULE_KEYS = /* @__PURE__ */ Object.keys(DEFAULT_RULES);

export const MAX_PLAYERS = 8;
export const MAX_PAIRS = 40;
export const MAX_CELLS = 80;
const MAX_TURNS = 1000;
const MAX_POINTS = 1_000_000;

function validatePoints(given: unknown): Points {
  const { pair, suit, rank } = validateRecord(given, 'points');
  return {
    pair: validateInteger(pair, 'points.pair', 0, MAX_POINTS),
    suit: validateInteger(suit, 'points.suit', 0, MAX_POINTS),
    rank: validateInteger(rank, 'points.rank', 0, MAX_POINTS),
  };
}

/** Validates a whole set of rules. */
export function validateRules(given: Fields): Rules {
  const rules = {
    players: validateInteger(given.players, 'players', 1, MAX_PLAYERS),
    turnsPerPlayer: validateLimit(given.turnsPerPlayer, 'turnsPerPlayer', MAX_TURNS),
    rows: validateInteger(given.rows, 'rows', 1, MAX_CELLS),
    columns: validateInteger(given.columns, 'columns', 1, MAX_CELLS),
    deck: validateDistinctCards(validateArray(given.deck, 'deck', [1, MAX_PAIRS]), 'deck'),
    points: validatePoints(given.points),
    extraTurnOnMatch: validateChoice(given.extraTurnOnMatch, 'extraTurnOnMatch', [true, false]),
  };
  const [cells, most] = [cellCount(rules), 2 * rules.deck.length];
  if (cells % 2 === 0 && cells <= most) return rules;
  throwFault('rows × columns', `be even, and at most ${most} for this deck`, `${cells} cells`);
}

/** Validates the rules of a state or a save. A fault is named as in `rules.players`. */
export function validateRulesField(given: unknown): Rules {
  const rules = validateRecord(given, 'rules');
  return catchFault(
    () => validateRules(rules),
    ({ field, expected }) => throwFault(`rules.${field}`, expected),
  );
}

/** The standard points, with whatever an option changes. */
export function validatePointOptions(given: unknown): Points {
  const changes = validateOptions(given, Object.keys(DEFAULT_POINTS), 'points');
  return validatePoints(withDefaults(changes, DEFAULT_POINTS));
}

/** The standard rules, with whatever the options change. */
export function validateRuleOptions(given: Fields): Rules {
  if (RULE_KEYS.every((key) => given[key] === undefined)) return DEFAULT_RULES;
  const points = validatePointOptions(given.points);
  return validateRules({ ...withDefaults(given, DEFAULT_RULES), points });
}

export function validateFirstPlayer(given: unknown = 0, { players }: Rules): number {
  return validateInteger(given, 'firstPlayer', 0, players - 1);
}

/** Validates that a board could have been dealt under the rules. */
export function validateBoard(given: unknown, rules: Rules, sharedFaces: boolean): Card[] {
  const board = validateArray<Card>(given, 'board', [cellCount(rules)]);
  for (const card of board) {
    if (rules.deck.includes(card)) continue;
    throwFault('board', `hold only cards from the deck, each ${CARD_CODE}`, describe(card));
  }
  for (const card of board) {
    const count = board.filter((other) => other === card).length;
    if (sharedFaces ? count % 2 === 0 : count === 2) continue;
    const wanted = sharedFaces ? 'an even number' : 'two';
    throwFault('board', `hold ${wanted} of each card`, `${count} of "${card}"`);
  }
  return board;
}
