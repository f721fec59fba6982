// The framework recipes in a new Vite app, played in Chromium with a mouse that slips.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { range } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { clickAndSlip } from '../support/mouse.js';
import { openChromium, viteApp } from '../support/vite.js';

function copyInto({ folder }, ...files) {
  for (const file of files) copyFileSync(`docs/examples/${file}`, join(folder, 'src', file));
}

/** Builds an app and opens it. Its board must be dealt, and must take a click. */
async function expectToPlay(app) {
  expect(app.build()).toContain('built in');
  const page = await (await openChromium())(await app.serve());
  const cards = page.getByRole('button', { name: /^Card/ });
  await cards.first().waitFor();
  const labels = () => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect(await labels()).toEqual(range(12).map((at) => `Card ${at + 1}, face down`));
  await clickAndSlip(cards.nth(4));
  await expect
    .poll(async () => (await labels())[4], { timeout: 10_000 })
    .toMatch(/^Card 5, \w+ of \w+$/);
}

it('the Redux guide, followed as it is written, builds and opens dealt', async () => {
  const app = viteApp('react-ts', codeUnder('redux', 'Setting it up'));
  app.write('src/App.tsx', codeUnder('redux', 'Setting it up', 1));
  await expectToPlay(app);
});

it('the React recipe plays, and its types refuse a deal with no storageKey', async () => {
  const app = viteApp('react-ts', 'npm install react');
  copyInto(app, 'react.tsx', 'words.ts');
  app.write(
    'src/App.tsx',
    `import { createGame } from 'memoria-de-baralho';
    import { MemoryGame } from './react';
    export const Own = () => <MemoryGame deal={createGame} storageKey="own" />;
    // @ts-expect-error
    export const Keyless = () => <MemoryGame deal={createGame} />;
    export default () => <MemoryGame />;`,
  );
  await expectToPlay(app);
});

it('the Vue recipe plays', async () => {
  const app = viteApp('vanilla-ts', 'npm install vue');
  copyInto(app, 'vue.ts', 'words.ts');
  app.write(
    'src/main.ts',
    `import { createApp } from 'vue';
    import { MemoryGame } from './vue';
    createApp(MemoryGame).mount('#app');`,
  );
  await expectToPlay(app);
});
