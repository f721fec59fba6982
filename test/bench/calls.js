// What the other calls of an app's loop cost.
import { memoryBot, randomBot, simulate } from '../../dist/bots.js';
import { createGame, observe, replay, view } from '../../dist/index.js';
import { sampleGames } from './games.js';
import { figure, heading, line, median, perSecond } from './report.js';

const states = sampleGames(100).flatMap((game) => [...replay(game)]);
const hundredGames = (bot) => (seed) => simulate({ bots: [bot, bot], games: 100, seed });

const CALLS = [
  ['unseeded deals', () => createGame()],
  ['seeded deals', (seed) => createGame({ seed })],
  ['view', (at) => view(states[at % states.length])],
  ['observe', (at) => observe(states[at % states.length])],
  ['simulated games, randomBot', hundredGames(randomBot()), 100],
  ['simulated games, memoryBot', hundredGames(memoryBot()), 100],
];

heading('Other calls');
for (const [name, work, each = 1] of CALLS) {
  const rates = Array.from({ length: 7 }, () => each * perSecond(work, 300));
  line(name, `${figure(median(rates))} a second`);
}
