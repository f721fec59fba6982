import { checkBoard, placesOf } from '../game/board.js';
import { turnsLeftAfter } from '../game/ending.js';
import { checkFaces } from '../game/faces.js';
import { movesOf, type PlayRecord } from '../game/record.js';
import { checkRules, type Rules } from '../game/rules.js';
import type { Game, Skip, Turn } from '../game/state.js';
import { describeState, MAX_HISTORY } from '../guards/play.js';
import { checkList, checkWhole } from '../input/options.js';
import {
  checkAgrees,
  openSave,
  readList,
  readRecord,
  readVersion,
  refuseNonSave,
  refuseSave,
} from '../input/save.js';
import { type Fields, isNumber } from '../input/shape.js';
import { rebuild } from './rebuild.js';

function readRules(value: unknown): Rules {
  const saved = readRecord(value, 'rules');
  return checkRules({ ...saved, turnsPerPlayer: saved.turnsPerPlayer ?? null }, (field, accepted) =>
    refuseSave(`rules.${field}`, accepted),
  );
}

function readPositions(value: unknown, field: string, min: number, max: number): number[] {
  const positions = checkList(value ?? [], field, min, max, refuseSave);
  return positions.every(isNumber) ? positions : refuseSave(field, 'made of numbers');
}

function readTurn(value: unknown, index: number): Pick<Turn, 'positions'> {
  const field = `turns[${index}]`;
  const positions = readPositions(readRecord(value, field).positions, `${field}.positions`, 2, 2);
  return { positions: positions as [number, number] };
}

function readSkip(value: unknown, index: number): Pick<Skip, 'after' | 'revealed'> {
  const field = `skips[${index}]`;
  const { after, revealed } = readRecord(value, field);
  return {
    after: checkWhole(after, `${field}.after`, 0, MAX_HISTORY, refuseSave),
    revealed: readPositions(revealed, `${field}.revealed`, 0, 1),
  };
}

/** Reads what the save says was played. A record that is too long is refused unread. */
function readPlayRecord(save: Fields, skips: readonly unknown[], rules: Rules): PlayRecord {
  const turns = readList(save.turns, 'turns');
  const played = turns.length + skips.length;
  const field = skips.length > 0 ? 'turns and skips' : 'turns';
  if (played > MAX_HISTORY) refuseSave(field, `at most ${MAX_HISTORY}`);
  if (turnsLeftAfter(rules, played, placesOf(rules) / 2) < 0) {
    refuseSave(field, `no more than the rules allow; got ${played}`);
  }
  return {
    turns: Array.from(turns, readTurn),
    skips: Array.from(skips, readSkip),
    revealed: readPositions(save.revealed, 'revealed', 0, 2),
  };
}

/** Reads what version 2 adds. In version 1, keys with these names are an app's own. */
function readAdditions(save: Fields): Record<'skips' | 'faces', readonly unknown[]> {
  if (readVersion(save.version) === 1) return { skips: [], faces: [] };
  const [skips, faces] = [readList(save.skips, 'skips'), readList(save.faces, 'faces')];
  if (skips.length + faces.length === 0) refuseSave('skips or faces', 'present in version 2');
  return { skips, faces };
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
  const save = openSave(saved);
  if (save.legalMoves && !save.board) refuseNonSave(describeState(save));
  const { skips, faces } = readAdditions(save);
  const rules = readRules(save.rules);
  const board = checkBoard(save.board, rules, refuseSave);
  const deal = {
    rules,
    board,
    faces: faces.length > 0 ? checkFaces(faces, board, refuseSave) : undefined,
  };
  const game = rebuild(deal, movesOf(readPlayRecord(save, skips, rules)), (field) =>
    refuseSave(field, 'legal moves at that point'),
  );
  checkAgrees(skips, game.skips ?? [], 'skips');
  for (const field of ['turns', 'phase', 'player', 'matched', 'scores'] as const) {
    checkAgrees(save[field], game[field], field);
  }
  return game;
}
