// A query that has timed out may still land, at any later time. So a game's row has two numbers,
// and an update changes nothing unless they are as it expects:
//
//   openings   the mark of the room that opened the game last; only that room may write
//   writes     the number of that room's latest write; only a higher one may follow it
import { randomInt } from 'node:crypto';
import { type Game, GameError, restoreGame } from 'memoria-de-baralho';
import { createRoom, type Room, type RoomOptions } from 'memoria-de-baralho/controller';
import type { Pool } from 'pg';
import { type Watch, watchRooms } from './watch-rooms.js';

type Database = Pick<Pool, 'query'>;
type Row = { game: string; openings: number };
type Options = Omit<RoomOptions, 'save'>;
/** A room has its game while the row with this id has this mark. */
type Claim = { id: string; mark: number };
/** `lost` resolves when a save or a check finds that the game was opened by another room, or deleted. */
type StoredRoom = Room & { readonly lost: Promise<void> };

const TRIES = 5;
const quote = JSON.stringify;

/** It is random, because a count would repeat itself when an id is deleted and added again. */
const newMark = (): number => randomInt(2 ** 30);

/** Postgres refuses U+0000. A lone surrogate would reach it as U+FFFD, which is another id. */
function checkId(id: string): void {
  if (/[\0\p{Surrogate}]/u.test(id))
    throw new GameError('invalid-option', `The id ${quote(id)} is not text that Postgres holds.`);
}

/** Makes the table, closed to other roles, unless it is there. Call it at every start. */
export async function createTable(pool: Database): Promise<void> {
  // Without the lock, one of two processes that start together can fail.
  await pool.query(`DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('memoria_games'));
    IF to_regclass('memoria_games') IS NOT NULL THEN RETURN; END IF;
    CREATE TABLE IF NOT EXISTS memoria_games (
      id text PRIMARY KEY,
      game text NOT NULL,
      openings integer NOT NULL DEFAULT 0,
      writes integer NOT NULL DEFAULT 0
    );
    ALTER TABLE memoria_games ENABLE ROW LEVEL SECURITY;
  END $$`);
}

/** Stores a game under a new id. It rejects an id that is taken. */
export async function addGame(pool: Database, id: string, game: Game): Promise<void> {
  checkId(id);
  const { rows } = await pool.query(
    `INSERT INTO memoria_games (id, game, openings) VALUES ($1, $2, $3)
     ON CONFLICT DO NOTHING RETURNING id`,
    [id, JSON.stringify(restoreGame(game)), newMark()],
  );
  if (rows.length === 0)
    throw new GameError('invalid-option', `The id ${quote(id)} already has a game.`);
}

/** Opens a stored game in a room that saves it, and takes it from any earlier room. It rejects an unknown id. */
export async function openRoom(pool: Database, id: string, options?: Options): Promise<StoredRoom> {
  checkId(id);
  for (let tries = 0; tries < TRIES; tries++) {
    const read = 'SELECT game, openings FROM memoria_games WHERE id = $1';
    const [row] = (await pool.query<Row>(read, [id])).rows;
    if (!row) throw new GameError('invalid-option', `The id ${quote(id)} has no game.`);
    const game = gameIn(row, id);
    // This refuses a bad option now, before the game is taken from anybody.
    createRoom(game, options);
    const mark = newMark();
    // If the row has changed since it was read, this room's game may be old.
    const { rows } = await pool.query(
      `UPDATE memoria_games SET openings = $4, writes = 0
       WHERE id = $1 AND game = $2 AND openings = $3 RETURNING id`,
      [id, row.game, row.openings, mark],
    );
    if (rows.length > 0) return roomOf(pool, { id, mark }, game, options);
  }
  const cause = 'Either row-level security lets this role update no row, or others keep writing.';
  throw new Error(`The game ${quote(id)} was not opened in ${TRIES} tries. ${cause}`);
}

function gameIn(row: Row, id: string): Game {
  try {
    return restoreGame(row.game);
  } catch (error) {
    const { code, message } = error as GameError;
    throw new GameError(code, `The game ${quote(id)} cannot be read. ${message}`);
  }
}

/** The claims whose row is gone, or has another mark. */
async function lostAmong(pool: Database, claims: Claim[]): Promise<Claim[]> {
  const { rows } = await pool.query<{ place: number }>(
    `SELECT place::integer
     FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS claim (id, mark, place)
     WHERE NOT EXISTS (SELECT FROM memoria_games WHERE id = claim.id AND openings = claim.mark)`,
    [claims.map(({ id }) => id), claims.map(({ mark }) => mark)],
  );
  return rows.map(({ place }) => claims[place - 1]!);
}

const watches = new WeakMap<Database, Watch<Claim>>();

/** All the rooms of a pool share one check. */
function watchOf(pool: Database): Watch<Claim> {
  const watch = watches.get(pool) ?? watchRooms<Claim>((claims) => lostAmong(pool, claims));
  watches.set(pool, watch);
  return watch;
}

/** A room that saves while the row has its mark, and closes when it finds the mark gone. */
function roomOf(pool: Database, { id, mark }: Claim, game: Game, given?: Options): StoredRoom {
  const room = createRoom(game, { ...given, save });
  let onError = given?.onError;
  let writes = 0;
  let hasLostGame = false;
  let onLost: () => void;
  const lost = new Promise<void>((resolve) => (onLost = resolve));
  const unwatch = watchOf(pool)({ id, mark }, lose);

  function lose(): void {
    hasLostGame = true;
    onLost();
  }

  async function save(latest: Game): Promise<void> {
    if (hasLostGame) return;
    const { rows } = await pool.query(
      `UPDATE memoria_games SET game = $4, writes = $3
       WHERE id = $1 AND openings = $2 AND writes < $3 RETURNING id`,
      [id, mark, ++writes, JSON.stringify(latest)],
    );
    if (rows.length === 0) lose();
  }

  // `save` does not throw this error, because `close` would then wait for the room's next try.
  void lost.then(() => {
    void close();
    const cause = `The game ${quote(id)} was opened by another room, or deleted.`;
    (onError ?? console.error)(new Error(`${cause} This room has closed.`));
  });

  function configure(changes: Options): void {
    room.configure(changes);
    onError = changes.onError ?? onError;
  }

  function close(): Promise<void> {
    unwatch();
    return room.close();
  }

  return { ...room, configure, close, lost };
}
