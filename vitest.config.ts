import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// The examples import the package by name. With this that is the source, so no build is needed.
const fromSource = {
  alias: [{ find: /^memoria-de-baralho(\/\w+)?$/, replacement: resolve('src$1/index.ts') }],
};

export default defineConfig({
  test: {
    // A guard against hangs. No test measures time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
    coverage: {
      include: ['src'],
      reporter: ['text', 'text-summary'],
      skipFull: true,
      thresholds: { lines: 98, branches: 98 },
    },
    projects: [
      {
        extends: true,
        resolve: fromSource,
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{slow,package,browser,bench}/**'],
          setupFiles: 'test/support/seed.ts',
          isolate: false,
          typecheck: {
            enabled: true,
            include: ['test/types/*.test-d.ts'],
            tsconfig: 'test/types/tsconfig.json',
          },
        },
      },
      {
        extends: true,
        resolve: fromSource,
        test: {
          name: 'slow',
          include: ['test/slow/*.test.ts'],
          setupFiles: 'test/support/seed.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          globalSetup: 'test/support/pack.ts',
        },
      },
      { extends: true, test: { name: 'browser', include: ['test/browser/*.test.ts'] } },
    ],
  },
});
