import fc from 'fast-check';
import { expect } from 'vitest';

const IS_DEFAULT_RUN = !process.env.PROPERTY_SEED && !process.env.PROPERTY_RUNS;

/**
 * Checks a rule on some `examples`, and then on at least `runs` random values. So that no rule
 * holds only because nothing happened, the check calls `meet` with each of the `cases` it comes to.
 *
 * The examples must reach every case, so no seed can miss one. In the default run the random values
 * must too, which shows that the arbitrary still can.
 */
export async function forAny(arbitrary, { examples, cases = [], runs = 1 }, check) {
  async function missingAfter(parameters) {
    const missing = new Set(cases);
    const meet = (name) => missing.delete(name);
    const property = fc.asyncProperty(arbitrary, async (value) => void (await check(value, meet)));
    await fc.assert(property, parameters);
    return [...missing];
  }
  const fixed = { examples: examples.map((value) => [value]), numRuns: examples.length };
  expect(await missingAfter(fixed), 'No example reaches these cases').toEqual([]);
  const missing = await missingAfter({ numRuns: Math.max(runs, fc.readConfigureGlobal().numRuns) });
  if (IS_DEFAULT_RUN) expect(missing, 'No random value reaches these cases').toEqual([]);
}
