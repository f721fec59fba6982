import { defineConfig } from 'vitest/config';

// The tests that Stryker runs against each mutant: those of the engine and the controller, without
// the properties. A mutant that survives has to go through every test that covers it.
export default defineConfig({
  test: {
    include: ['test/{base,validation,game,saves,controller}/*.test.ts'],
    isolate: false,
  },
});
