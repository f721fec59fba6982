import { expect, it } from 'vitest';
import manifest from '../package.json';
import builds from '../tsup.config.js';

// `npm run test:package` packs and installs the real thing.

it('builds every entry that package.json exports', () => {
  const exported = Object.values(manifest.exports).flatMap((entry) => entry.import?.default ?? []);
  expect(exported).toEqual(Object.keys(builds[0].entry).map((name) => `./dist/${name}.js`));
});
