// What docs/examples/rooms/postgres.ts gives a role that does not own its table.
import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { addGame, createTable, openRoom } from '../../docs/examples/rooms/postgres.js';
import { skipTurn } from '../../src/index.js';
import * as released from '../examples/rooms/0.9.0-postgres.js';
import { codeUnder } from '../support/guides.js';
import {
  clear,
  database,
  deleteGame,
  ID,
  move,
  open,
  START,
  stored,
  TIMEOUT,
  useEmptyTable,
} from '../support/store.js';

useEmptyTable();

describe('other roles', () => {
  /** Runs statements that make a role, as the table's owner, and acts as it until the test ends. */
  async function become(role, statements) {
    await database.exec(statements);
    await database.exec(`SET ROLE ${role}`);
    onTestFinished(() => database.exec(`RESET ROLE; DROP OWNED BY ${role}; DROP ROLE ${role}`));
  }

  it("get no row of a new table, though they have Supabase's grants", async () => {
    await clear();
    await become('anon', 'CREATE ROLE anon; ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon');
    await database.exec('RESET ROLE');
    await createTable(database);
    await addGame(database, ID, START);
    await database.exec('SET ROLE anon');
    expect((await database.query('SELECT * FROM memoria_games')).rows).toEqual([]);
  });

  it("keep their rights on 0.9.0's table, until the changelog's line closes it", async () => {
    await clear();
    await released.createTable(database);
    await addGame(database, ID, START);
    await createTable(database);
    await become('reader', 'CREATE ROLE reader; GRANT SELECT ON memoria_games TO reader');
    expect(await stored()).toEqual(START);

    const [, line] = /`(ALTER TABLE .+?)`/.exec(readFileSync('CHANGELOG.md', 'utf8'));
    await database.exec(`RESET ROLE; ${line} SET ROLE reader`);
    expect((await database.query('SELECT * FROM memoria_games')).rows).toEqual([]);
  });

  it("start, play and delete with what the guide's lines give them, and no right to create", async () => {
    await become('memoria', codeUnder('rooms', 'A separate role'));
    await expect(database.query('CREATE TABLE other ()')).rejects.toThrow('permission denied');
    await createTable(database);
    await addGame(database, ID, START);
    const room = await open(database);
    await move(room);
    expect([await stored(), room.reports]).toEqual([skipTurn(START), []]);
    expect((await deleteGame()).affectedRows).toBe(1);
  });

  it('are told why after five tries, if no policy lets them update', async () => {
    await addGame(database, ID, START);
    await become(
      'reader',
      `CREATE ROLE reader;
       GRANT SELECT, UPDATE ON memoria_games TO reader;
       CREATE POLICY reading ON memoria_games FOR SELECT USING (true)`,
    );
    let queries = 0;
    const query = (...parts) =>
      ++queries > 10 ? Promise.reject(TIMEOUT) : database.query(...parts);
    await expect(openRoom({ query }, ID)).rejects.toThrow(
      `"${ID}" was not opened in 5 tries. Either row-level security`,
    );
  });
});
