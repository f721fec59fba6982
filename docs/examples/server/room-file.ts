import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { type Game, GameError, restoreGame } from 'memoria-de-baralho';

/** The tokens are by seat. A seat keeps its token while a smaller game leaves it out. */
type SavedRoom = { game: Game; tokens: string[] };

/** `save` also keeps `tokens` at one for each seat. With no file, that is all that it does. */
type RoomFile = { saved: Game | undefined; tokens: string[]; save: (game: Game) => void };

function readRoom(file: string): SavedRoom {
  try {
    const { game, tokens } = JSON.parse(readFileSync(file, 'utf8')) as SavedRoom;
    if (!Array.isArray(tokens) || tokens.some((token) => typeof token !== 'string'))
      throw new Error('Its tokens must be an array of strings.');
    return { game: restoreGame(game), tokens };
  } catch (error) {
    const code = error instanceof GameError ? error.code : 'invalid-save';
    throw new GameError(code, `The room file ${file} cannot be read. ${(error as Error).message}`);
  }
}

function writeRoom(file: string, room: SavedRoom): void {
  try {
    // A rename is all or nothing, so a crash cannot leave half a file.
    writeFileSync(`${file}.new`, JSON.stringify(room), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  } catch (error) {
    const message = `The room file ${file} cannot be written. ${(error as Error).message}`;
    throw new GameError('invalid-option', message);
  }
}

export function openFile(file?: string): RoomFile {
  const stored = file && existsSync(file) ? readRoom(file) : undefined;
  const issued = stored?.tokens ?? [];
  const tokens: string[] = [];
  function save(game: Game): void {
    while (issued.length < game.rules.players) issued.push(randomUUID());
    tokens.splice(0, Infinity, ...issued.slice(0, game.rules.players));
    if (file) writeRoom(file, { game, tokens: issued });
  }
  return { saved: stored?.game, tokens, save };
}
