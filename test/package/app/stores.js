// A controller as a Svelte store and as a Solid signal. Each shows the scores after a turn.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { GlobalRegistrator } from '@happy-dom/global-registrator';
import { createGame } from 'memoria-de-baralho';
import { createController } from 'memoria-de-baralho/controller';
import * as solid2 from 'solid-js';
import * as solid1 from 'solid1';
import { compile } from 'svelte/compiler';

GlobalRegistrator.register();
const component = '<script>let { controller } = $props();</script>{$controller.scores}';
writeFileSync('scores.js', compile(component, {}).js.code);
const [{ mount }, Scores] = [await import('svelte'), (await import('./scores.js')).default];

const SCREENS = {
  Svelte(controller) {
    const target = globalThis.document.createElement('main');
    mount(Scores, { target, props: { controller } });
    return () => target.textContent;
  },
  'Solid 1'(controller) {
    const snapshot = solid1.createRoot(() => solid1.from(controller));
    return () => snapshot().scores.join();
  },
  'Solid 2'(controller) {
    const { createMemo, createRoot, from } = solid2;
    const snapshot = createRoot(() => createMemo(() => from(controller.subscribe)));
    return () => snapshot().scores.join();
  },
};

for (const [name, show] of Object.entries(SCREENS)) {
  const controller = createController(createGame({ seed: 1 }), { reviewMs: 10 });
  const read = show(controller);
  [0, 1].forEach(controller.flip);
  do await sleep(5);
  while (read() === '0,0');
  console.log(`${name}: ${read()}`);
}
process.exit();
