// A React page on real timers. Its `subscribe` is inline, and a child's effect on `cells` runs
// between the end of one subscription and the start of the next.
import { GlobalRegistrator } from '@happy-dom/global-registrator';
import { createGame } from 'memoria-de-baralho';
import { createController } from 'memoria-de-baralho/controller';
import React, { createElement, useEffect, useSyncExternalStore } from 'react';

GlobalRegistrator.register();
const { createRoot } = await import('react-dom/client');

const controller = createController(createGame({ seed: 1 }), { reviewMs: 1000, turnMs: 60_000 });
const page = globalThis.document.createElement('main');
const reviewDeadlines = new Set();

const EFFECTS = {
  'takes 400 ms'() {
    for (const end = Date.now() + 400; Date.now() <= end;);
  },
  'sets the stopwatch': () => controller.configure({ elapsedMs: 0 }),
};

function Board({ cells }) {
  useEffect(EFFECTS[process.env.EFFECT], [cells]);
  return cells.map(({ card }) => card ?? '').join('');
}

function App() {
  const { cells, deadline, scores, waitingFor } = useSyncExternalStore(
    (listener) => controller.subscribe(listener),
    controller.getSnapshot,
  );
  if (waitingFor === 'review') reviewDeadlines.add(deadline);
  return createElement('p', null, `${scores} `, createElement(Board, { cells }));
}

async function until(text) {
  while (page.textContent !== text) await new Promise((resolve) => setTimeout(resolve, 5));
  console.log(text.trim());
}

function onUncaughtError(error) {
  console.log(error.message);
  process.exit();
}

const Mode = React[process.env.MODE];
createRoot(page, { onUncaughtError }).render(createElement(Mode, null, createElement(App)));
await until('0,0 ');
controller.flip(0);
await until('0,0 ek');
controller.flip(1);
await until('30,0 ');
console.log(`${reviewDeadlines.size} deadline for the review`);
process.exit();
