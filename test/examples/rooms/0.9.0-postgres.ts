// A query that has timed out may still land, at any later time. So a game's row has two counters,
// and an update changes nothing unless they are as it expects:
//
//   openings   how many rooms have opened the game; only the last of them may write
//   writes     the number of that room's latest write; only a higher one may follow it
import { type Game, GameError, restoreGame } from 'memoria-de-baralho';
import { createRoom, type Room, type RoomOptions } from 'memoria-de-baralho/controller';
import type { Pool } from 'pg';

type Database = Pick<Pool, 'query'>;

type Row = { game: string; openings: number; writes: number };

/** Makes the table, unless it is there. Call it at every start. */
export async function createTable(pool: Database): Promise<void> {
  // Without the lock, one of two processes that start together can fail.
  await pool.query(`DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('memoria_games'));
    CREATE TABLE IF NOT EXISTS memoria_games (
      id text PRIMARY KEY,
      game text NOT NULL,
      openings integer NOT NULL DEFAULT 0,
      writes integer NOT NULL DEFAULT 0
    );
  END $$`);
}

/** Stores a game under a new id. It rejects an id that is taken. */
export async function addGame(pool: Database, id: string, game: Game): Promise<void> {
  const { rows } = await pool.query(
    'INSERT INTO memoria_games (id, game) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id',
    [id, JSON.stringify(restoreGame(game))],
  );
  if (rows.length === 0)
    throw new GameError('invalid-option', `The id ${JSON.stringify(id)} already has a game.`);
}

/** The `save` of the room that is a game's opening of this number. */
function saveFor(pool: Database, id: string, opening: number): (game: Game) => Promise<void> {
  let writes = 0;
  let hasLostGame = false;
  return async (game) => {
    // When the room tries again, this gives the game up, so that `close` resolves.
    if (hasLostGame) return;
    const { rows } = await pool.query(
      `UPDATE memoria_games SET game = $4, writes = $3
       WHERE id = $1 AND openings = $2 AND writes < $3 RETURNING id`,
      [id, opening, ++writes, JSON.stringify(game)],
    );
    if (rows.length > 0) return;
    hasLostGame = true;
    const cause = `The game ${JSON.stringify(id)} was opened by another room, or deleted.`;
    throw new Error(`${cause} This room stores no more moves.`);
  };
}

/** Opens a stored game in a room that saves it, and takes it from any earlier room. It rejects an unknown id. */
export async function openRoom(
  pool: Database,
  id: string,
  options?: Omit<RoomOptions, 'save'>,
): Promise<Room> {
  const read = 'SELECT game, openings, writes FROM memoria_games WHERE id = $1';
  const [row] = (await pool.query<Row>(read, [id])).rows;
  if (!row) throw new GameError('invalid-option', `The id ${JSON.stringify(id)} has no game.`);
  // The room is made first, so that a bad option or save takes the game from nobody.
  const save = saveFor(pool, id, row.openings + 1);
  const room = createRoom(restoreGame(row.game), { ...options, save });
  const { rows } = await pool.query(
    `UPDATE memoria_games SET openings = openings + 1, writes = 0
     WHERE id = $1 AND openings = $2 AND writes = $3 RETURNING id`,
    [id, row.openings, row.writes],
  );
  // If the row has changed since it was read, this room's game may be old.
  return rows.length > 0 ? room : openRoom(pool, id, options);
}
