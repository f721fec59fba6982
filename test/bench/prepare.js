// The two solves that `perfectBot` needs, in a process of its own: blocking, or through `prepare`.
// It prints their time, and the longest that the event loop had to wait.
import { botMove, perfectBot } from '../../dist/bots.js';
import { createGame } from '../../dist/index.js';
import { createSolver } from '../../dist/solver.js';

const game = createGame(JSON.parse(process.argv[2]));
const solver = createSolver();
const start = performance.now();
let [lastTurn, longest] = [start, 0];

function noteTurn() {
  const now = performance.now();
  [lastTurn, longest] = [now, Math.max(longest, now - lastTurn)];
}

// A slice ends by setting a timer, so an immediate runs between any two slices.
let watch = setImmediate(function again() {
  noteTurn();
  watch = setImmediate(again);
});
if (process.argv[3] === 'prepare') await solver.prepare(game.rules);
// At the deal every card ties, so the bot asks for the margin too.
botMove(game, perfectBot(solver));
noteTurn();
clearImmediate(watch);
console.log(JSON.stringify({ time: lastTurn - start, longest }));
