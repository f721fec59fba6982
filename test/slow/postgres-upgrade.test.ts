// docs/examples/rooms/postgres.ts on the tables that earlier releases made, and beside their own files.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { addGame, createTable, openRoom } from '../../docs/examples/rooms/postgres.js';
import { skipTurn } from '../../src/index.js';
import * as v090 from '../examples/rooms/0.9.0-postgres.js';
import * as v091 from '../examples/rooms/0.9.1-postgres.js';
import { SOLO } from '../support/controllers.js';
import {
  clear,
  database,
  deleteGame,
  ID,
  LOST,
  move,
  newPool,
  nextCheck,
  open,
  START,
  stored,
  useEmptyTable,
} from '../support/store.js';

useEmptyTable();

const RELEASES = Object.entries({ '0.9.0': v090, '0.9.1': v091 });

// Each file is a dump of what that release stored. It must never be written again.
it.each(RELEASES)('opens a table as %s left it, and saves in it', async (version) => {
  await clear();
  await database.exec(readFileSync(`test/examples/rooms/${version}.sql`, 'utf8'));
  await createTable(database);
  const room = await open(database);
  expect(room.getGame()).toMatchObject({ scores: [30, 0], revealed: [4] });
  await move(room);
  expect(await stored()).toEqual(room.getGame());
});

// In the deploy that upgrades, either process may make any call. A released file must never be edited.
describe.each(RELEASES)("beside %s's postgres.ts", (_, released) => {
  const STORES = { old: released, new: { addGame, openRoom } };
  const AGES = Object.keys(STORES);
  const mixes = (count) =>
    count === 0 ? [[]] : mixes(count - 1).flatMap((mix) => AGES.map((age) => [...mix, age]));

  it.each(mixes(3))(
    'in a game that the %s file added, the %s room does not write over the %s one that opened later',
    async (adder, first, second) => {
      await STORES[adder].addGame(database, ID, START);
      const earlier = await open(database, STORES[first].openRoom);
      await move(earlier);
      const later = await open(database, STORES[second].openRoom);
      await move(later);
      await move(earlier, 4);
      expect([await stored(), earlier.reports]).toEqual([skipTurn(skipTurn(START)), [LOST]]);
      await move(later);
      expect([await stored(), later.reports]).toEqual([later.getGame(), []]);
      await earlier.close();
    },
  );

  it('a check leaves a room its game until the old file opens that, and then closes it', async () => {
    await released.addGame(database, ID, START);
    const room = await open(newPool());
    await nextCheck();
    expect(room.reports).toEqual([]);
    await open(database, released.openRoom);
    await nextCheck();
    expect(room.reports).toEqual([LOST]);
  });

  // With 0.9.0's file alone, the deleted game is written over the new one.
  it.each(mixes(4).filter((mix) => mix.includes('new')))(
    'a deleted game (%s adds, %s opens) is not written over its successor (%s adds, %s opens)',
    async (...ages) => {
      const [adder, opener, nextAdder, nextOpener] = ages.map((age) => STORES[age]);
      await adder.addGame(database, ID, START);
      const earlier = await open(database, opener.openRoom);
      await deleteGame();
      await nextAdder.addGame(database, ID, SOLO);
      await open(database, nextOpener.openRoom);
      await move(earlier, 2);
      expect([await stored(), earlier.reports]).toEqual([SOLO, [LOST]]);
      await earlier.close();
    },
  );

  it.each(mixes(3).filter((mix) => mix.includes('new')))(
    'an opening gets the game that was added under it (%s adds, %s opens, %s adds again)',
    async (...ages) => {
      const [adder, opener, nextAdder] = ages.map((age) => STORES[age]);
      await adder.addGame(database, ID, START);
      const { query } = newPool();
      query.mockImplementationOnce((...parts) =>
        database
          .query(...parts)
          .finally(() => deleteGame().then(() => nextAdder.addGame(database, ID, SOLO))),
      );
      expect((await open({ query }, opener.openRoom)).getGame()).toEqual(SOLO);
    },
  );
});
