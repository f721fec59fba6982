// The very object that the library returned is used as it is. Any other game or observation has its
// types validated, and is copied. Whether play could have led to it is a question for `restoreGame`.
import {
  catchFault,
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
  isUnset,
  validateArray,
  validateChoice,
  validateInteger,
  validateNumber,
  validateRecord,
  validateString,
  type Validator,
} from '../base/values.js';
import { validateCardField } from '../cards/card.js';
import type { Observation } from '../rules/observation.js';
import { cellCount } from '../rules/rules.js';
import { MATCH_KINDS } from '../rules/scoring.js';
import type { Game, Phase, Skip, State, Turn } from '../rules/state.js';
import { awaitsCard } from '../rules/turn.js';
import { validateFirstPlayer, validateRulesField } from './game-options.js';
import { optionalFieldsOf, sealGame, versionOf } from './save-format.js';

/** Far more turns than can be played, but few enough that copying them cannot exhaust memory. */
export const MAX_HISTORY = 10_000_000;

const CARDS_UP: Readonly<Record<Phase, number>> = { first: 0, second: 1, review: 2, over: 0 };

/** The fields that a game and an observation share. */
type Common = Omit<Observation, 'known' | 'legalMoves' | 'turnsLeft' | 'step'>;

/** Names what was passed in place of a state. */
export function describeState(value: unknown): string {
  if (!isObject(value) || !value.legalMoves) return describeType(value);
  return value.cells ? 'a view. Pass the game' : 'an observation. Pass the game';
}

function copyTurn(given: unknown, field: string, position: Validator<number>): Turn {
  const { player, positions, kind, points } = validateRecord(given, field);
  return {
    player: validateNumber(player, `${field}.player`),
    positions: validateArray(positions, `${field}.positions`, [2], position) as [number, number],
    kind: validateChoice(kind, `${field}.kind`, MATCH_KINDS),
    points: validateNumber(points, `${field}.points`),
  };
}

function copySkip(given: unknown, field: string, position: Validator<number>, turns: number): Skip {
  const { player, after, revealed } = validateRecord(given, field);
  return {
    player: validateNumber(player, `${field}.player`),
    after: validateInteger(after, `${field}.after`, 0, turns),
    revealed: validateArray(revealed, `${field}.revealed`, [0, 1], position),
  };
}

function copyCommon(state: Fields, { skips, sharedFaces }: Fields): Common {
  const rules = validateRulesField(state.rules);
  const phase = validateChoice(state.phase, 'phase', Object.keys(CARDS_UP) as Phase[]);
  const position = integerValidator(0, cellCount(rules) - 1);
  const turn: Validator<Turn> = (item, field) => copyTurn(item, field, position);
  const turns = validateArray(state.turns, 'turns', [0, MAX_HISTORY], turn);
  const skip: Validator<Skip> = (item, field) => copySkip(item, field, position, turns.length);
  return {
    rules,
    phase,
    player: validateInteger(state.player, 'player', 0, rules.players - 1),
    scores: validateArray(state.scores, 'scores', [rules.players], validateNumber),
    revealed: validateArray(state.revealed, 'revealed', [CARDS_UP[phase]], position),
    matched: validateArray(state.matched, 'matched', [0, cellCount(rules)], position),
    turns,
    ...(!isUnset(skips) && { skips: validateArray(skips, 'skips', [1, MAX_HISTORY], skip) }),
    ...(!isUnset(sharedFaces) && {
      sharedFaces: validateChoice(sharedFaces, 'sharedFaces', [true]),
    }),
  };
}

function copyGame(game: Fields): State {
  const optional = optionalFieldsOf(game);
  if (game.version !== versionOf(optional)) throwFault('version', 'fit the other fields');
  const common = copyCommon(game, optional);
  const { faces, firstPlayer } = optional;
  const cells = cellCount(common.rules);
  return {
    ...common,
    board: validateArray(game.board, 'board', [cells], validateCardField),
    firstPlayer: validateFirstPlayer(firstPlayer ?? 0, common.rules),
    ...(!isUnset(faces) && { faces: validateArray(faces, 'faces', [cells], validateString) }),
  };
}

function copyObservation(observation: Fields): Observation {
  const common = copyCommon(observation, observation);
  const cells = cellCount(common.rules);
  const known = validateArray(observation.known, 'known', [cells], (card, field) =>
    card === null ? null : validateCardField(card, field),
  );
  if (!common.revealed.every((up) => known[up])) throwFault('known', 'hold the revealed cards');
  const { legalMoves, turnsLeft = null, step } = observation;
  const moveCount = awaitsCard(common.phase) ? ([1, Infinity] as const) : ([0] as const);
  return {
    ...common,
    known,
    legalMoves: validateArray(legalMoves, 'legalMoves', moveCount, integerValidator(0, cells - 1)),
    turnsLeft: turnsLeft === null ? null : validateNumber(turnsLeft, 'turnsLeft'),
    step: validateNumber(step, 'step'),
  };
}

export function validateGame(value: unknown): Game {
  if (!isObject(value) || !value.board) {
    throwNotState('a game from createGame or restoreGame', describeState(value));
  }
  if (isMarked(value, 'game')) return value as object as Game;
  return sealGame(catchFault(() => copyGame(value), throwDamagedState));
}

export function validateObservation(value: unknown): Observation {
  if (!isObject(value) || !value.known) {
    const got = isObject(value) && value.cells ? 'a view' : describeType(value);
    throwNotState('an observation from observe(game)', got);
  }
  if (isMarked(value, 'observation')) return value as object as Observation;
  const copy = catchFault(() => copyObservation(value), throwDamagedState);
  return seal(copy, 'observation');
}
