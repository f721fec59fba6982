import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { type Game, GameError, restoreGame } from 'memoria-de-baralho';

export interface SavedRoom {
  readonly game: Game;
  /** One for each seat. */
  readonly tokens: readonly string[];
}

export function readRoom(file: string): SavedRoom {
  try {
    const saved = JSON.parse(readFileSync(file, 'utf8')) as SavedRoom;
    const game = restoreGame(saved.game);
    const hasTokens = Array.isArray(saved.tokens) && saved.tokens.length === game.rules.players;
    if (hasTokens && saved.tokens.every((token) => typeof token === 'string')) {
      return { game, tokens: saved.tokens };
    }
    throw new Error('It must have a token for each seat.');
  } catch (error) {
    const code = error instanceof GameError ? error.code : 'invalid-save';
    throw new GameError(code, `The room file ${file} cannot be read. ${(error as Error).message}`);
  }
}

export function writeRoom(file: string, room: SavedRoom): void {
  // A rename is all or nothing, so a crash cannot leave half a file.
  writeFileSync(`${file}.new`, JSON.stringify(room), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}
