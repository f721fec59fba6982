// The standard game, solved cold, asked again, and solved by the plain search of the tests.
import { ok } from 'node:assert';
import { createGame, DEFAULT_RULES, observe, replay } from '../../dist/index.js';
import { createSolver } from '../../dist/solver.js';
import { plainSearch } from '../solver/plain-search.js';
import { sampleGames } from './games.js';
import { figure, heading, line, median, milliseconds, target } from './report.js';

// This comes first, so that the solver's code is as cold as its cache.
const solver = createSolver();
let value;
const cold = milliseconds(() => ({ value } = solver.analyze(observe(createGame()))));
const peakMegabytes = process.resourceUsage().maxRSS / 1024;

const positions = sampleGames(300)
  .flatMap((game) => [...replay(game)].map(observe))
  .filter((position) => position.legalMoves.length > 0);
const askAll = () => positions.forEach((position) => solver.analyze(position));
const cached = median(Array.from({ length: 5 }, () => milliseconds(askAll))) / positions.length;

const plain = milliseconds(() => ok(Math.abs(plainSearch(DEFAULT_RULES, 'win') - value) < 1e-9));

heading('Solving the standard game');
line('plain search', `${figure(plain)} ms`);
line('cold solve', `${figure(cold)} ms`);
line('a position from the cache, on average', `${figure(cached)} ms`);
target('plain search over cold solve', plain / cold, { min: 20 });
target('cold solve over cached position', cold / cached, { min: 5000 });
target("the process's peak after the solve, MB", peakMegabytes, { max: 150 });
