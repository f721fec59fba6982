import { defineConfig } from 'vitest/config';

// The tests that Stryker runs against each mutant: those of the source, less the slow solves.
export default defineConfig({
  test: {
    include: [
      'test/*.test.ts',
      'test/{random,cards,game,views,saves,guards,tricks,properties}/*.test.ts',
      'test/bots/simulate.test.ts',
    ],
    exclude: ['test/properties/solver.test.ts'],
    setupFiles: 'test/support/seed.ts',
    testTimeout: 60_000,
  },
});
