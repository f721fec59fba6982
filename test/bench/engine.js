// Whole games a second, against the same games written with other libraries and with none.
import { deepStrictEqual } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { sampleGames } from './games.js';
import { figure, heading, line, median, target } from './report.js';

const CONTENDERS = [
  { name: 'memoria-de-baralho', file: 'engine' },
  { name: 'plain spread reducer', file: 'reducer' },
  { name: 'XState', file: 'xstate', wantedLead: 4 },
  { name: 'Immer', file: 'immer' },
  { name: 'boardgame.io', file: 'boardgame' },
];
const WARM_UP_MS = 2000;
const ROUNDS = 41;
const ROUND_MS = 100;

async function ask(child, message) {
  child.send(message);
  return (await once(child, 'message'))[0];
}

const played = sampleGames(200);
const games = played.map(({ board, turns }) => ({ board, turns: turns.map((t) => t.positions) }));
const scores = played.map((game) => game.scores);

const runners = [];
for (const { file, ...contender } of CONTENDERS) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = fork(new URL('contender.js', import.meta.url), [file], { env });
  await once(child, 'message');
  deepStrictEqual(await ask(child, { games }), scores);
  await ask(child, { duration: WARM_UP_MS });
  runners.push({ ...contender, child, rates: [] });
}
for (let round = 0; round < ROUNDS; round++) {
  for (const { child, rates } of runners) rates.push(await ask(child, { duration: ROUND_MS }));
}
for (const { child } of runners) child.disconnect();

// Ratios are taken within a round, so that a machine whose speed drifts moves both sides alike.
const leadOver = (rates) => median(rates.map((rate, round) => runners[0].rates[round] / rate));

heading('Whole games');
for (const { name, rates } of runners) {
  line(name, `${figure(median(rates))} a second; our lead is ${figure(leadOver(rates))}`);
}
for (const { name, rates, wantedLead } of runners) {
  if (wantedLead) target(`our lead over ${name}`, leadOver(rates), { min: wantedLead });
}
