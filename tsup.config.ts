import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    cards: 'src/cards/index.ts',
    tricks: 'src/tricks/index.ts',
    solver: 'src/solver/index.ts',
    bots: 'src/bots/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  clean: true,
  // tsup's type build sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  // Without `splitting`, each CommonJS entry has a GameError of its own; without `treeshake`, that
  // class loses its name. `minify` stays off, as it drops the marks that let an app shake us.
  splitting: true,
  treeshake: true,
});
