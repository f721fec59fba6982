// Many rooms in play in one process, and many connections to one room.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom } from '../../dist/controller.js';
import { createGame } from '../../dist/index.js';
import { figure, heading, heldMegabytes, line, median, milliseconds, target } from './report.js';

const WAIT_MS = 500;
const PLAY_MS = 10_000;

/** A room with two connections, whose games are played by bots, one after another. */
function openRoom(noteLateness) {
  const bot = ({ legalMoves }, rng) => legalMoves[Math.floor(rng() * legalMoves.length)];
  const pace = { botMs: WAIT_MS, reviewMs: WAIT_MS, bots: [bot, bot] };
  const room = createRoom(createGame(), { ...pace, save: (game) => void JSON.stringify(game) });
  let deadline = null;
  for (const seat of [0, 1]) room.join(seat, (snapshot) => JSON.stringify(snapshot));
  room.subscribe((snapshot) => {
    if (deadline !== null) noteLateness(Date.now() - deadline);
    deadline = snapshot.deadline;
  });
  room.on('end', () => room.load(createGame()));
  return room;
}

async function play(count) {
  const [before, rooms] = [heldMegabytes(), []];
  let lateness = [];
  // Real rooms do not all start at once, so these start over the length of one wait.
  for (let batch = 0; batch < 100; batch++, await sleep(WAIT_MS / 100)) {
    for (let at = 0; at < count / 100; at++) rooms.push(openRoom((ms) => lateness.push(ms)));
  }
  const start = process.cpuUsage();
  await sleep(PLAY_MS);
  const { user, system } = process.cpuUsage(start);
  const [usual, worst] = [0.5, 0.99].map(
    (share) => lateness.sort((a, b) => a - b)[Math.floor(share * lateness.length)],
  );
  lateness = [];
  const kilobytes = (1024 * (heldMegabytes() - before)) / count;
  await Promise.all(rooms.map((room) => room.close()));
  return { usual, worst, kilobytes, load: (user + system) / 1000 / PLAY_MS };
}

heading(`Rooms in play, each with a move every ${WAIT_MS} ms`);
await play(1000);
const [few, many] = [await play(100), await play(1000)];
for (const [name, { usual, worst, kilobytes, load }] of [
  ['100 rooms', few],
  ['1,000 rooms', many],
]) {
  line(name, `${figure(kilobytes)} kB each, and ${figure(100 * load)}% of a core`);
  line('  timers late by', `${usual} ms as a rule, ${worst} ms at the 99th percentile`);
}
target('processor time, many over few', many.load / few.load, { max: 15 });
target('memory of a room, many over few', many.kilobytes / few.kilobytes, { max: 1.5 });

/** The time for so many to join one room, and for one change to reach them. */
function crowd(count) {
  const room = createRoom(createGame());
  globalThis.gc();
  const joining = milliseconds(() => {
    for (let at = 0; at < count; at++) room.join(at % 2, () => {});
  });
  return { joining, change: milliseconds(() => [room.pause(), room.resume()]) / 2 };
}

heading('Connections to one room');
const rounds = Array.from({ length: 15 }, () => [crowd(1600), crowd(16_000)]);
for (const key of ['joining', 'change']) {
  line(`${key}, for 16,000`, `${figure(median(rounds.map(([, large]) => large[key])))} ms`);
  const ratios = rounds.map(([small, large]) => large[key] / small[key]);
  target('  16,000 over 1,600', median(ratios), { max: 20 });
}
