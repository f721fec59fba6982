import { catchFault, throwFault } from '../base/faults.js';
import {
  assertAgrees,
  parseSave,
  throwDamagedSave,
  throwNotSave,
  validateSavedArray,
  validateVersion,
} from '../base/saves.js';
import {
  type Fields,
  integerValidator,
  isUnset,
  pick,
  validateArray,
  validateChoice,
  validateInteger,
  validateRecord,
} from '../base/values.js';
import { turnsLeftAfter } from '../rules/ending.js';
import { type History, movesOf } from '../rules/history.js';
import { cellCount, type Rules } from '../rules/rules.js';
import type { Setup } from '../rules/setup.js';
import type { Game } from '../rules/state.js';
import { validateSavedFaces } from '../validation/faces.js';
import {
  RULE_KEYS,
  validateBoard,
  validateFirstPlayer,
  validateRulesField,
} from '../validation/game-options.js';
import { describeState, MAX_HISTORY } from '../validation/game-state.js';
import { LATEST_VERSION, optionalFieldsOf, versionOf } from '../validation/save-format.js';
import { rebuild } from './replay.js';

// The order in which a save is compared, so that a wrong turn is named before the scores it leads to.
const PLAYED = ['skips', 'turns', 'scores', 'matched', 'revealed', 'player', 'phase'] as const;

/** The optional fields that are set. A save must have one that needs its version. */
function validateOptionalFields(save: Fields): Fields {
  const version = validateVersion(save.version, LATEST_VERSION);
  const entries = Object.entries(optionalFieldsOf(save));
  const optional = Object.fromEntries(entries.filter(([, value]) => !isUnset(value)));
  if (versionOf(optional) === version) return optional;
  const needed = version === 2 ? 'skips or faces' : 'firstPlayer or sharedFaces';
  throwFault(`a game of version ${version}`, `have ${needed}`);
}

function validateSetup(save: Fields, optional: Fields): Setup {
  const given = pick(validateRecord(save.rules, 'rules'), RULE_KEYS);
  const rules = validateRulesField({ ...given, turnsPerPlayer: given.turnsPerPlayer ?? null });
  const sharedFaces = validateChoice(optional.sharedFaces ?? false, 'sharedFaces', [true, false]);
  const board = validateBoard(save.board, rules, sharedFaces);
  const firstPlayer = validateFirstPlayer(optional.firstPlayer, rules);
  if (optional.faces === undefined && !sharedFaces) return { rules, board, firstPlayer };
  if (rules.points.suit > 0 || rules.points.rank > 0) {
    throwFault('rules.points', 'be 0 for a suit and a rank, as faces cover them');
  }
  const faces = validateSavedFaces(optional.faces, board);
  return { rules, board, firstPlayer, faces, ...(sharedFaces && { sharedFaces }) };
}

/** Validates what the save says was played. A history that is too long is refused unread. */
function validateHistory(save: Fields, rules: Rules): History {
  const turns = validateSavedArray(save.turns, 'turns');
  const skips = validateSavedArray(save.skips, 'skips');
  const played = turns.length + skips.length;
  const both = skips.length > 0 ? 'turns and skips' : 'turns';
  if (played > MAX_HISTORY) throwFault(both, `be at most ${MAX_HISTORY}`);
  if (turnsLeftAfter(rules, played, cellCount(rules) / 2) < 0) {
    throwFault(both, `be no more than the rules allow, and there are ${played}`);
  }
  const position = integerValidator(0, cellCount(rules) - 1);
  return {
    turns: validateArray(turns, 'turns', [turns.length], (turn, field) => {
      const { positions } = validateRecord(turn, field);
      const [first, second] = validateArray(positions, `${field}.positions`, [2], position);
      return { positions: [first!, second!] };
    }),
    skips: validateArray(skips, 'skips', [skips.length], (skip, field) => {
      const { after, revealed } = validateRecord(skip, field);
      return {
        after: validateInteger(after, `${field}.after`, 0, MAX_HISTORY),
        revealed: validateArray(revealed ?? [], `${field}.revealed`, [0, 1], position),
      };
    }),
    revealed: validateArray(save.revealed ?? [], 'revealed', [0, 2], position),
  };
}

function replaySave(save: Fields): Game {
  const optional = validateOptionalFields(save);
  const setup = validateSetup(save, optional);
  const saved: Fields = { ...pick(save, PLAYED), skips: optional.skips };
  const game = rebuild(setup, movesOf(validateHistory(saved, setup.rules)));
  for (const field of PLAYED) assertAgrees(saved[field], game[field], field);
  return game;
}

/**
 * Opens a saved game.
 *
 * It plays the moves again, and refuses a save that disagrees with them. That catches damage, but
 * not cheating: whoever holds a save can read the board and write another legal game.
 *
 * @param saved - The text from `JSON.stringify(game)`, up to 16,000,000 characters, or its parsed
 * value.
 * @returns The game, deeply frozen and without any key that a store added.
 * @throws `invalid-save` if it is not a save or is damaged, naming the cause or the field;
 * `unsupported-version` if a later release wrote it.
 * @example
 * ```ts
 * import { createGame, restoreGame, reveal } from 'memoria-de-baralho';
 *
 * const text = JSON.stringify(reveal(createGame(), 4));
 * restoreGame(text).revealed; // => [4]
 * ```
 * @group Saves and history
 */
export function restoreGame(saved: unknown): Game {
  const save = parseSave(saved);
  if (save.legalMoves && !save.board) throwNotSave(describeState(save));
  return catchFault(() => replaySave(save), throwDamagedSave);
}
