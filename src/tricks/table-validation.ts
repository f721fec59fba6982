import { GameError } from '../base/error.js';
import {
  catchFault,
  describe,
  describeType,
  throwDamagedState,
  throwFault,
  throwNotState,
} from '../base/faults.js';
import { isMarked, seal } from '../base/mark.js';
import {
  type Fields,
  integerValidator,
  isObject,
  validateArray,
  validateChoice,
  validateInteger,
  validateNumber,
  validateRecord,
  validateString,
  type Validator,
} from '../base/values.js';
import {
  type Card,
  type Rank,
  RANKS,
  type Suit,
  suitOf,
  SUITS,
  validateCard,
  validateCardField,
  validateDistinctCards,
} from '../cards/card.js';
import { type Follow, type Play, type Table, withStock } from './table.js';
import { playableIn } from './trick-rules.js';

export const DECK_SIZE = 40;
const SEATS = [2, 6] as const;
const MAX_POINTS = 1_000_000_000;

const NEXT_CALL: Readonly<Record<Table['phase'], string>> = {
  waiting: 'startRound',
  playing: 'playCard',
  review: 'endRound',
};

export function validateNames(given: unknown): string[] {
  return validateArray(given, 'names', SEATS, validateString);
}

export function validateOrder(given: unknown): Rank[] {
  const order = validateArray<Rank>(given, 'order', [RANKS.length]);
  const missing = RANKS.find((rank) => !order.includes(rank));
  if (!missing) return order;
  throwFault('order', 'hold all ten ranks, as strings', `an array without "${missing}"`);
}

export function validateTrump(given: unknown): Suit | null {
  return validateChoice(given, 'trump', [...SUITS, null]);
}

export function validateFollow(given: unknown): Follow {
  return validateChoice<Follow>(given, 'follow', ['always', 'never', 'after-stock']);
}

export function validateSeatPoints(given: unknown, field: string, seats: number): number[] {
  return validateArray(given, field, [seats], integerValidator(-MAX_POINTS, MAX_POINTS));
}

/** Validates that hands and a stock could start a round. */
export function validateDeal(given: Fields, seats: number): { hands: Card[][]; stock: Card[] } {
  const pile: Validator<Card[]> = (cards, field) => validateArray(cards, field, [0, DECK_SIZE]);
  const hands = validateArray(given.hands, 'hands', [seats], pile);
  const sizes = hands.map((hand) => hand.length);
  const inPlay = sizes.filter((size) => size > 0);
  if (new Set(inPlay).size !== 1) {
    const expected = 'be of equal size, apart from the empty ones, and not all empty';
    throwFault('hands', expected, `sizes of ${sizes.join(', ')}`);
  }
  const held = validateDistinctCards(hands.flat(), 'hands');
  const stock = pile(given.stock, 'stock');
  validateDistinctCards([...held, ...stock], 'stock');
  if (stock.length % inPlay.length === 0) return { hands, stock };
  throwFault('stock', `share out evenly among the ${inPlay.length} seats in play`, describe(stock));
}

export function validatePlay(given: unknown, field: string, seats: number): Play {
  const { player, card } = validateRecord(given, field);
  return {
    player: validateInteger(player, `${field}.player`, 0, seats - 1),
    card: validateCardField(card, `${field}.card`),
  };
}

export function assertPhase({ phase }: Table, expected: Table['phase']): void {
  if (phase === expected) return;
  const advice = `call ${NEXT_CALL[phase]}, not ${NEXT_CALL[expected]}`;
  throw new GameError('wrong-phase', `The table's phase is "${phase}", so ${advice}.`);
}

export function assertPlayable(table: Table, card: Card): void {
  const [legal, seat] = [playableIn(table), table.player];
  if (legal.includes(validateCard(card))) return;
  if (!table.hands[seat]!.includes(card)) {
    throw new GameError('not-in-hand', `Seat ${seat} is on turn, and does not hold "${card}".`);
  }
  const rule = `Seat ${seat} must follow the suit led, "${suitOf(legal[0]!)}"`;
  throw new GameError('must-follow-suit', `${rule}, so it cannot play "${card}".`);
}

function copyTable(given: Fields): Table {
  const names = validateNames(given.names);
  const seats = names.length;
  const seat = integerValidator(0, seats - 1);
  const cards: Validator<Card[]> = (value, field) =>
    validateArray(value, field, [0, Infinity], validateCardField);
  const plays: Validator<Play[]> = (value, field) =>
    validateArray(value, field, [0, Infinity], (play, name) => validatePlay(play, name, seats));
  const table: Table = {
    version: validateChoice(given.version, 'version', [1, 2] as const),
    names,
    order: validateOrder(given.order),
    phase: validateChoice(given.phase, 'phase', Object.keys(NEXT_CALL) as Table['phase'][]),
    round: validateNumber(given.round, 'round'),
    trump: validateTrump(given.trump),
    hands: validateArray(given.hands, 'hands', [seats], cards),
    player: seat(given.player, 'player'),
    trick: plays(given.trick, 'trick'),
    tricks: validateArray(given.tricks, 'tricks', [0, Infinity], (value, field) => {
      const trick = validateRecord(value, field);
      const winner = seat(trick.winner, `${field}.winner`);
      return { winner, plays: plays(trick.plays, `${field}.plays`) };
    }),
    tricksWon: validateArray(given.tricksWon, 'tricksWon', [seats], validateNumber),
    totals: validateArray(given.totals, 'totals', [seats], validateNumber),
  };
  if (table.version === 1) return table;
  return withStock(table, cards(given.stock, 'stock'), validateFollow(given.follow));
}

/** A table that the library did not return has its types validated, and is copied. */
export function validateTable(value: unknown): Table {
  if (!isObject(value) || !value.hands) {
    throwNotState('a whole table from createTable or restoreTable', describeType(value));
  }
  if (isMarked(value, 'table')) return value as object as Table;
  const copy = catchFault(() => copyTable(value), throwDamagedState);
  return seal(copy, 'table');
}
