import { checkBoard, placesOf } from '../game/board.js';
import { turnsLeftAfter } from '../game/ending.js';
import { movesOf, type PlayRecord } from '../game/record.js';
import { checkRules, type Rules } from '../game/rules.js';
import type { Game } from '../game/state.js';
import { describeState, MAX_HISTORY } from '../guards/play.js';
import { checkList } from '../input/options.js';
import {
  checkAgrees,
  checkVersion,
  openSave,
  readList,
  readRecord,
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

/** Reads what the save says was played. A record that is too long is refused unread. */
function readPlayRecord(save: Fields, rules: Rules): PlayRecord {
  const turns = readList(save.turns, 'turns');
  if (turns.length > MAX_HISTORY) refuseSave('turns', `at most ${MAX_HISTORY}`);
  if (turnsLeftAfter(rules, turns.length, placesOf(rules) / 2) < 0) {
    refuseSave('turns', `no more than the rules allow; got ${turns.length}`);
  }
  return {
    turns: Array.from(turns, (turn, index) => {
      const field = `turns[${index}]`;
      const shown = readPositions(readRecord(turn, field).positions, `${field}.positions`, 2, 2);
      return { positions: shown as [number, number] };
    }),
    revealed: readPositions(save.revealed, 'revealed', 0, 2),
  };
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
  checkVersion(save.version);
  const rules = readRules(save.rules);
  const board = checkBoard(save.board, rules, refuseSave);
  const game = rebuild({ rules, board }, movesOf(readPlayRecord(save, rules)), (field) =>
    refuseSave(field, 'legal moves at that point'),
  );
  for (const field of ['turns', 'phase', 'player', 'matched', 'scores'] as const) {
    checkAgrees(save[field], game[field], field);
  }
  return game;
}
