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

it('the React recipe follows a list that is edited under the development server, until a card is shown', async () => {
  const app = viteApp('react-ts', 'npm install react');
  copyInto(app, 'react.tsx', 'words.ts');
  const writeList = (word) =>
    app.write(
      'src/App.tsx',
      `import { createConcentration } from 'memoria-de-baralho';
      import { MemoryGame } from './react';
      const faces = ['${word}'];
      export default function App() {
        return <><h1>{faces}</h1><MemoryGame deal={() => createConcentration({ faces })} storageKey="words" /></>;
      }`,
    );
  writeList('old');
  const page = await (await openChromium())(await app.serve());
  const card = page.getByRole('button', { name: 'Card 1,' });
  await card.waitFor();
  await page.evaluate('window.isSamePage = true');
  async function edit(word) {
    writeList(word);
    await page.getByRole('heading', { name: word, exact: true }).waitFor();
  }

  await edit('new');
  await card.click();
  expect(await card.innerText()).toBe('new');
  await edit('newer');
  expect([await card.innerText(), await page.evaluate('window.isSamePage')]).toEqual(['new', true]);
  await page.reload();
  expect(await card.innerText()).toBe('new');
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

it.each(['React', 'Vue', 'Redux'])('long words fit their cards in the %s recipe', async (name) => {
  const deal = `() => createConcentration({
    faces: [['butterfly', 'borboleta'], ['Geschwindigkeitsbegrenzung', 'the speed limit on a road']],
    layout: [0, 0, 1, 1],
  })`;
  const [commands, code] = {
    React: [
      'npm install react',
      `import { MemoryGame } from './react';
      export default () => <MemoryGame deal={deal} storageKey="words" />;`,
    ],
    Vue: [
      'npm install vue',
      `import { createApp } from 'vue';
      import { MemoryGame } from './vue';
      createApp(MemoryGame, { deal }).mount(document.body.appendChild(document.createElement('p')));
      export default () => null;`,
    ],
    Redux: [
      codeUnder('redux', 'Setting it up'),
      codeUnder('redux', 'Setting it up', 1).replace('createStore()', 'createStore(deal())'),
    ],
  }[name];
  const app = viteApp('react-ts', commands);
  copyInto(app, 'react.tsx', 'vue.ts', 'words.ts');
  const start = `import { createConcentration } from 'memoria-de-baralho'; const deal = ${deal};`;
  app.write('src/App.tsx', `${start}\n${code}`);
  const page = await (await openChromium())(await app.serve());
  for (const number of [1, 2, 3, 4]) {
    const card = page.getByRole('button', { name: `Card ${number},` });
    await expect
      .poll(() => card.click().then(() => card.innerText()), { timeout: 10_000 })
      .not.toBe('');
    const overflow = await card.evaluate((button) => [
      button.scrollWidth - button.clientWidth,
      button.scrollHeight - button.clientHeight,
      button.offsetWidth - parseInt(getComputedStyle(button.parentElement).gridTemplateColumns),
    ]);
    expect(overflow).toEqual([0, 0, 0]);
  }
});
