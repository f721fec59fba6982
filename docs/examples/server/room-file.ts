import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { type Game, GameError, restoreGame } from 'memoria-de-baralho';

/** The tokens are by seat. After a rematch for another number of players, there may be more or fewer. */
type SavedRoom = { game: Game; tokens: string[] };

export function readRoom(file: string): SavedRoom {
  try {
    const saved = JSON.parse(readFileSync(file, 'utf8')) as SavedRoom;
    const game = restoreGame(saved.game);
    if (Array.isArray(saved.tokens) && saved.tokens.every((token) => typeof token === 'string')) {
      return { game, tokens: saved.tokens };
    }
    throw new Error('Its tokens must be an array of strings.');
  } catch (error) {
    const code = error instanceof GameError ? error.code : 'invalid-save';
    throw new GameError(code, `The room file ${file} cannot be read. ${(error as Error).message}`);
  }
}

export function writeRoom(file: string, room: SavedRoom): void {
  try {
    // A rename is all or nothing, so a crash cannot leave half a file.
    writeFileSync(`${file}.new`, JSON.stringify(room), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  } catch (error) {
    const message = `The room file ${file} cannot be written. ${(error as Error).message}`;
    throw new GameError('invalid-option', message);
  }
}
