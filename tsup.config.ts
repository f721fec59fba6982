import { copyFile } from 'node:fs/promises';
import { defineConfig, type Options } from 'tsup';

const modules: Options = {
  entry: {
    index: 'src/index.ts',
    cards: 'src/cards/index.ts',
    tricks: 'src/tricks/index.ts',
    solver: 'src/solver/index.ts',
    bots: 'src/bots/index.ts',
    controller: 'src/controller/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // The script is built at the same time, and must not be cleaned away.
  clean: ['!memoria.min.js'],
  // tsup's type build sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  // Without `splitting`, each CommonJS entry has a GameError of its own; without `treeshake`, that
  // class loses its name. `minify` stays off, as it drops the marks that let an app shake us.
  splitting: true,
  treeshake: true,
};

const script: Options = {
  entry: { memoria: 'src/global.ts' },
  format: 'iife',
  globalName: 'Memoria',
  target: 'es2022',
  platform: 'browser',
  minify: true,
  outExtension: () => ({ js: '.min.js' }),
  // The picture page loads the script from its own folder.
  onSuccess: () => copyFile('dist/memoria.min.js', 'docs/examples/memoria.min.js'),
};

export default defineConfig([modules, script]);
