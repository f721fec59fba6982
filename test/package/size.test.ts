import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, inject, it } from 'vitest';

function bundle(contents, options) {
  const stdin = { contents, resolveDir: inject('project') };
  const settings = { bundle: true, minify: true, format: 'esm', charset: 'utf8', write: false };
  return buildSync({ stdin, ...settings, ...options }).outputFiles[0].text;
}

const gzipped = (contents) => gzipSync(bundle(contents)).length;
const CORE = "export { createGame, reveal, endTurn, result } from 'memoria-de-baralho';";

it('adds at most 6,000 bytes to an app that plays the game', () => {
  const entries = ['', '/cards', '/tricks', '/solver', '/bots', '/controller'].map((entry) => {
    const name = `memoria-de-baralho${entry}`;
    return `${name}: ${gzipped(`export * from '${name}';`)}`;
  });
  console.log(
    ['Bytes, minified and gzipped', `the four main calls: ${gzipped(CORE)}`, ...entries].join(
      '\n  ',
    ),
  );
  expect(gzipped(CORE)).toBeLessThanOrEqual(6000);
});

it('adds at most 10,000 bytes for the picture game with its controller', () => {
  const bytes = gzipped(`export { createConcentration } from 'memoria-de-baralho';
    export { createController } from 'memoria-de-baralho/controller';`);
  console.log(`createConcentration and createController: ${bytes}`);
  expect(bytes).toBeLessThanOrEqual(10_000);
});

it('adds a room only to an app that imports it', () => {
  const from = (names) => `export { ${names} } from 'memoria-de-baralho/controller';`;
  const [without, withRoom] = ['createController', 'createController, createRoom'].map(from);
  console.log(`createRoom, added to createController: ${gzipped(withRoom) - gzipped(without)}`);
  expect(bundle(withRoom)).toContain('stamp');
  expect(bundle(without)).not.toContain('stamp');
});

it('adds at most 2,500 bytes for the pictures of the cards, and none to an app without them', () => {
  const cards = (names) => `${CORE} export { ${names} } from 'memoria-de-baralho/cards';`;
  const bytes = gzipped(cards('cardImage')) - gzipped(CORE);
  console.log(`cardImage, added to the four main calls: ${bytes}`);
  expect(bytes).toBeLessThanOrEqual(2500);
  expect(bundle(cards('cardImage'))).toMatch(/<path|<rect/);
  expect(bundle(cards('cardName, DECK, parseCard'))).not.toMatch(/<path|<rect|"o o"/);
});

it.each([
  ['/cards', 'espadas'],
  ['/cards', 'ambiguous'],
  ['/tricks', 'must-follow-suit'],
  ['/solver', 'unsupported-rules'],
  ['/controller', 'setTimeout'],
])('does not load %s with the engine, even without tree shaking: no "%s"', (entry, word) => {
  const unshaken = (name) =>
    bundle(`export * from '${name}';`, { treeShaking: false, ignoreAnnotations: true });
  expect(unshaken(`memoria-de-baralho${entry}`)).toContain(word);
  expect(unshaken('memoria-de-baralho')).not.toContain(word);
});

it('lets an app shake out what it does not import', () => {
  expect(bundle(CORE)).not.toContain('invalid-save');
  expect(bundle("export { DECK } from 'memoria-de-baralho/cards';")).not.toContain('espadas');
  expect(bundle("export { memoryBot } from 'memoria-de-baralho/bots';")).not.toContain(
    'Uint8Array',
  );
});
