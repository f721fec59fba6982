// Two rooms on one SQLite file, which another connection locks from their first turn until three
// seconds after their games have ended.
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, restoreGame } from 'memoria-de-baralho';
import { createRoom } from 'memoria-de-baralho/controller';
import { playMatch } from './match.js';

const [database, other] = [0, 1].map(() => new DatabaseSync(`rooms-${process.pid}.sqlite`));
database.exec('CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT)');
const write = database.prepare('REPLACE INTO games VALUES (?, ?)');
const read = () =>
  other
    .prepare('SELECT game FROM games ORDER BY id')
    .all()
    .map(({ game }) => restoreGame(game));

const rooms = [0, 1].map((id) =>
  createRoom(createGame(), { reviewMs: 20, save: (game) => write.run(id, JSON.stringify(game)) }),
);
const matches = rooms.map(playMatch);
await Promise.all(rooms.map((room) => new Promise((resolve) => room.on('miss', resolve))));

other.exec('BEGIN EXCLUSIVE');
const results = (await Promise.all(matches)).flat();
const closing = Promise.all(rooms.map((room) => room.close()));
const whileLocked = await Promise.race([closing.then(() => 'closed'), sleep(3000, 'waiting')]);
const storedWhileLocked = read();
other.exec('COMMIT');
await closing;

const played = rooms.map((room) => room.getGame());
console.log(JSON.stringify({ results, whileLocked, storedWhileLocked, stored: read(), played }));
