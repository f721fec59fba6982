// simulate keeps no games, so what it holds should not grow as it plays.
import { randomBot, simulate } from '../../dist/bots.js';
import { figure, heading, heldMegabytes, line, target } from './report.js';

const held = new Map();
simulate({
  bots: [randomBot(), randomBot()],
  games: 1_000_000,
  seed: 1,
  onProgress: (fraction) => held.set(fraction, heldMegabytes()),
});

heading('Memory held by simulate');
line('after 100,000 games', `${figure(held.get(0.1))} MB`);
line('after 1,000,000 games', `${figure(held.get(1))} MB`);
target('later over earlier', held.get(1) / held.get(0.1), { max: 1.1 });
