// Cold solves, `prepare`, a position from the cache, and the plain search of the tests.
import { ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { DECK } from '../../dist/cards.js';
import { DEFAULT_RULES, observe, replay } from '../../dist/index.js';
import { createSolver } from '../../dist/solver.js';
import { plainSearch } from '../solver/plain-search.js';
import { sampleGames } from './games.js';
import { figure, heading, line, median, milliseconds, target } from './report.js';

const CLASSIC = {
  deck: DECK,
  points: { suit: 0, rank: 0 },
  turnsPerPlayer: null,
  extraTurnOnMatch: true,
};
const GAMES = [
  ['the standard game', {}, 150],
  ['classic 6 × 6', { ...CLASSIC, rows: 6, columns: 6 }, 200],
  ['classic, 40 pairs', { ...CLASSIC, rows: 10, columns: 8 }, 200],
  ['4 × 4, five turns each', { columns: 4 }, 200],
];

/** Runs a script on some rules in a new process, and returns what it measured. */
function runAlone(script, rules, ...more) {
  return JSON.parse(execFileSync(process.execPath, [script, JSON.stringify(rules), ...more]));
}

heading('Cold solves');
const [standard] = GAMES.map(([name, rules, maxMegabytes]) => {
  const runs = Array.from({ length: 9 }, () => runAlone('solve.js', rules));
  const time = median(runs.map((run) => run.time));
  line(name, `${figure(time)} ms`);
  target("  the process's peak, MB", Math.max(...runs.map((run) => run.megabytes)), {
    max: maxMegabytes,
  });
  return { time, value: runs[0].value };
});

const solver = createSolver();
const positions = sampleGames(300)
  .flatMap((game) => [...replay(game)].map(observe))
  .filter((position) => position.legalMoves.length > 0);
const askAll = () => positions.forEach((position) => solver.analyze(position));
const cached = median(Array.from({ length: 5 }, () => milliseconds(askAll))) / positions.length;
const plain = milliseconds(() =>
  ok(Math.abs(plainSearch(DEFAULT_RULES, 'win') - standard.value) < 1e-9),
);

heading('The standard game');
line('plain search', `${figure(plain)} ms`);
line('a position from the cache, on average', `${figure(cached)} ms`);
target('plain search over cold solve', plain / standard.time, { min: 20 });
target('cold solve over cached position', standard.time / cached, { min: 5000 });

heading('prepare, beside the blocking solves that perfectBot needs');
for (const [name, rules, shortestShare] of [
  ['the standard game', {}, 12],
  ['4 × 4, five turns each', { columns: 4 }, 70],
]) {
  const rounds = Array.from({ length: 9 }, () =>
    ['block', 'prepare'].map((way) => runAlone('prepare.js', rules, way)),
  );
  const typical = (measure) => median(rounds.map((round) => measure(...round)));
  const both = (key) => [0, 1].map((way) => figure(typical((...runs) => runs[way][key])));
  line(name, `${both('time').join(' ms blocking, ')} ms in slices`);
  line('  the longest block', `${both('longest')[1]} ms`);
  target(
    '  blocking time over the longest block',
    typical((a, b) => a.time / b.longest),
    { min: shortestShare },
  );
  target(
    '  time in slices over blocking time',
    typical((a, b) => b.time / a.time),
    { max: 1.6 },
  );
}
