import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // A guard against hangs. No test measures time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    coverage: {
      include: ['src'],
      reporter: ['text', 'text-summary'],
      skipFull: true,
      thresholds: { lines: 98, branches: 98 },
    },
    projects: [
      {
        extends: true,
        test: {
          name: 'source',
          include: [
            'test/*.test.ts',
            'test/{random,cards,game,views,saves,guards,tricks,solver,bots,properties}/*.test.ts',
          ],
          setupFiles: 'test/support/seed.ts',
          typecheck: {
            enabled: true,
            include: ['test/types/*.test-d.ts'],
            tsconfig: 'test/types/tsconfig.json',
          },
        },
      },
      {
        extends: true,
        test: {
          name: 'built',
          include: ['test/{package,examples,docs}/*.test.{ts,tsx}'],
          globalSetup: 'test/support/pack.ts',
        },
      },
      { extends: true, test: { name: 'git', include: ['test/package/git/*.test.ts'] } },
      { extends: true, test: { name: 'browser', include: ['test/browser/*.test.ts'] } },
    ],
  },
});
