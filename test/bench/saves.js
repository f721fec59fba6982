// Ten times the turns should cost ten times as much. A quadratic restore would cost a hundred.
import { throws } from 'node:assert';
import {
  createConcentration,
  createGame,
  playTurn,
  restoreGame,
  undo,
  view,
} from '../../dist/index.js';
import { figure, heading, heldMegabytes, line, median, milliseconds, target } from './report.js';

function saveOf(turnCount) {
  const board = ['ca', 'ok', 'ca', 'ok'];
  const game = createGame({ rows: 2, columns: 2, turnsPerPlayer: null, board });
  const [miss] = playTurn(game, 0, 1).turns;
  const turns = Array.from({ length: turnCount }, (_, at) => ({ ...miss, player: at % 2 }));
  return JSON.stringify({ ...game, turns });
}

function megabytesOf(text) {
  const before = heldMegabytes();
  const games = Array.from({ length: 10 }, () => restoreGame(text));
  return (heldMegabytes() - before) / games.length;
}

const sizes = [6000, 60_000].map((turns) => ({ turns, text: saveOf(turns), times: [] }));
for (let round = 0; round < 21; round++) {
  for (const { text, times } of sizes) times.push(milliseconds(() => restoreGame(text)));
}

heading('restoreGame');
const [short, long] = sizes.map(({ turns, text, times }) => {
  const cost = { time: median(times), memory: megabytesOf(text) };
  line(`${figure(turns)} turns`, `${figure(cost.time)} ms, ${figure(cost.memory)} MB held`);
  return cost;
});
target('time, long over short', long.time / short.time, { max: 20 });
target('memory, long over short', long.memory / short.memory, { max: 20 });

const tooLong = saveOf(300_000);
const refuse = () => throws(() => restoreGame(tooLong), { code: 'invalid-save' });
const refusal = median(Array.from({ length: 21 }, () => milliseconds(refuse)));
target('refusing 300,000 turns, over the short one', refusal / short.time, { max: 0.1 });

function withSkips(count) {
  const skips = Array.from({ length: count }, (_, at) => ({
    player: at % 2,
    after: 0,
    revealed: [0],
  }));
  const text = JSON.stringify({ ...createConcentration({ faces: ['a', 'b'] }), skips });
  return () => view(undo(restoreGame(text)));
}

function withFaces(count, { meanings = count, isChain = false, ...options } = {}) {
  const entry = (_, at) => {
    const word = (at * 7919) % count;
    return [`word ${word}`, isChain ? `word ${word + 1}` : `meaning ${at % meanings}`];
  };
  // Parsing makes flat strings, as a user's list would be.
  const faces = JSON.parse(JSON.stringify(Array.from({ length: count }, entry)));
  return () => createConcentration({ faces, pairs: 8, ...options });
}

/** Data URLs of one length, which differ only at their ends. */
function withPictures(count, length) {
  const picture = (_, at) => `${(at * 7919) % count}`.padStart(length, 'data:image/png;base64,');
  const faces = JSON.parse(JSON.stringify(Array.from({ length: count }, picture)));
  return () => createConcentration({ faces, pairs: 8 });
}

/** The small case runs ten times, so that both sides are as likely to meet a garbage collection. */
function growth(few, many) {
  const tenTimes = () => Array.from({ length: 10 }, few);
  return median(
    Array.from({ length: 21 }, () => milliseconds(many) / (milliseconds(tenTimes) / 10)),
  );
}

heading('Ten times the skips, or the faces');
target('restore, undo and view: 60,000 skips', growth(withSkips(6000), withSkips(60_000)), {
  max: 20,
});
for (const [name, options] of [
  ['10,000 entries', {}],
  ['10,000 entries with repeats', { meanings: 100 }],
  ['10,000 entries in one chain', { isChain: true, pairs: 1 }],
  ['10,000 entries with sharedFaces', { meanings: 100, sharedFaces: true }],
]) {
  target(name, growth(withFaces(1000, options), withFaces(10_000, options)), { max: 20 });
}
for (const [name, few] of [
  ['400 data URLs of 50,000 characters', withPictures(40, 50_000)],
  ['  over as many that are a tenth as long', withPictures(400, 5000)],
]) {
  target(name, growth(few, withPictures(400, 50_000)), { max: 20 });
}
