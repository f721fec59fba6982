import { GameError } from '../error.js';
import { describeType } from '../input/describe.js';
import { checkList } from '../input/options.js';
import { type Fields, isList, isRecord, isWhole } from '../input/shape.js';
import { checkBoard, placesOf } from './board.js';
import { rebuild } from './rebuild.js';
import { checkRules, type Rules } from './rules.js';
import { parseSave } from './save-text.js';
import { MAX_HISTORY } from './shape.js';
import type { Game } from './state.js';
import { turnsLeftAfter } from './turn.js';

/** Names the field and never its value, which might be a face-down card. */
function refuseSave(field: string, accepted: string): never {
  throw new GameError('invalid-save', `The save is damaged: ${field} must be ${accepted}.`);
}

function openSave(saved: unknown): Fields {
  const save = typeof saved === 'string' ? parseSave(saved) : saved;
  if (!isRecord(save) || (save.legalMoves !== undefined && save.board === undefined)) {
    const got = isRecord(save) ? 'a view or an observation, with no board' : describeType(save);
    throw new GameError('invalid-save', `A save is a game, or its JSON text; got ${got}.`);
  }
  if (isWhole(save.version, 2, Infinity)) {
    throw new GameError(
      'unsupported-version',
      `This release opens saves of version 1; got version ${save.version}. Update the library.`,
    );
  }
  return save.version === 1 ? save : refuseSave('version', '1');
}

function readRecord(value: unknown, field: string): Fields {
  return isRecord(value) ? value : refuseSave(field, 'an object');
}

/** Some stores drop an empty list, and some hand it back as `null`. */
function readList(value: unknown, field: string): readonly unknown[] {
  const list = value ?? [];
  return isList(list) ? list : refuseSave(field, 'a list');
}

function readRules(value: unknown): Rules {
  const saved = readRecord(value, 'rules');
  return checkRules({ ...saved, turnsPerPlayer: saved.turnsPerPlayer ?? null }, (field, accepted) =>
    refuseSave(`rules.${field}`, accepted),
  );
}

function readTurns(value: unknown, rules: Rules): (Fields & { positions: unknown[] })[] {
  const turns = readList(value, 'turns');
  if (turns.length > MAX_HISTORY) refuseSave('turns', `at most ${MAX_HISTORY}`);
  if (turnsLeftAfter(rules, turns.length, placesOf(rules) / 2) < 0) {
    refuseSave('turns', `no more than the rules allow; got ${turns.length}`);
  }
  return Array.from(turns, (turn, index) => {
    const { player, positions, kind, points } = readRecord(turn, `turns[${index}]`);
    const field = `turns[${index}].positions`;
    return { player, positions: checkList(positions, field, 2, 2, refuseSave), kind, points };
  });
}

function checkAgrees(saved: unknown, played: unknown, field: string): void {
  if (isList(played)) {
    const list = readList(saved, field);
    checkAgrees(list.length, played.length, field);
    played.forEach((item, index) => {
      checkAgrees(list[index], item, `${field}[${index}]`);
    });
  } else if (saved !== played) {
    refuseSave(field, 'what its moves lead to');
  }
}

/**
 * Opens a save: the text from `JSON.stringify(game)`, or its parsed value.
 *
 * It plays the moves again and refuses a save that disagrees with them. That catches damage, not
 * cheating: whoever holds a save can read the board and write another legal game.
 *
 * @throws `invalid-save`, naming the cause or the field; `unsupported-version` for a newer format.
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
  const save = openSave(saved);
  const rules = readRules(save.rules);
  const board = checkBoard(save.board, rules, refuseSave);
  const turns = readTurns(save.turns, rules);
  const revealed = readList(save.revealed, 'revealed');
  const game = rebuild({ rules, board, turns, revealed }, (field) =>
    refuseSave(field, 'legal moves at that point'),
  );
  game.turns.forEach((turn, index) => {
    for (const key of ['player', 'kind', 'points'] as const) {
      checkAgrees(turns[index]![key], turn[key], `turns[${index}].${key}`);
    }
  });
  for (const key of ['phase', 'player', 'matched', 'scores'] as const) {
    checkAgrees(save[key], game[key], key);
  }
  return game;
}
