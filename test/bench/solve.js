// One cold solve, in a process of its own. It prints the time, the value and the peak memory.
import { createGame, observe } from '../../dist/index.js';
import { createSolver } from '../../dist/solver.js';
import { milliseconds } from './report.js';

const opening = observe(createGame(JSON.parse(process.argv[2])));
let value;
const time = milliseconds(() => ({ value } = createSolver().analyze(opening)));
console.log(JSON.stringify({ time, value, megabytes: process.resourceUsage().maxRSS / 1024 }));
