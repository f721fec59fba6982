import fc from 'fast-check';

const ids = fc.constantFrom('a', 'a', 'b');
const failures = fc.array(fc.constantFrom(false, false, true), { maxLength: 8, size: 'max' });

/**
 * What will happen to a keeper, in no order: the scheduler settles that. The two lists of failures
 * say which of the first openings and saves fail. A task that `stays` outlasts the keeper. At each of
 * the `losses`, that id's room loses its game, if it has a room. test/support/keeper-stage.ts plays it.
 */
export const sessions = fc.record({
  scheduler: fc.scheduler(),
  idleMs: fc.constantFrom(undefined, 0, 500),
  uses: fc.array(
    fc.record({
      id: ids,
      ending: fc.constantFrom('returns', 'throws', 'resolves', 'resolves', 'rejects', 'stays'),
    }),
    { maxLength: 12, size: 'max' },
  ),
  waits: fc.array(fc.constantFrom(499, 500, 59_999, 60_000), { maxLength: 12, size: 'max' }),
  losses: fc.array(ids, { maxLength: 3 }),
  openingFailures: failures,
  saveFailures: failures,
  earlyCloses: fc.constantFrom(0, 0, 1, 2),
});

/** A scheduler that takes these steps by their labels, and then any others as they came. */
function schedulerOf(steps) {
  const waiting = [];
  return {
    schedule: (_, label) => new Promise((resolve) => waiting.push({ label, resolve })),
    count: () => waiting.length,
    async waitNext() {
      const step = steps.shift() ?? waiting[0].label;
      const at = waiting.findIndex(({ label }) => label === step);
      if (at < 0) throw new Error(`Nothing is waiting for the step “${step}”.`);
      waiting.splice(at, 1)[0].resolve();
    },
  };
}

/** A session in which things happen in the order of a script. It can be played once. */
function sessionOf(script, options) {
  const steps = script.split(', ');
  const all = (verb) => steps.map((step) => step.split(' ')).filter(([first]) => first === verb);
  return {
    scheduler: schedulerOf([...steps]),
    uses: all('use').map(([, id, ending]) => ({ id, ending })),
    waits: all('wait').map(([, ms]) => Number(ms)),
    losses: all('lose').map(([, id]) => id),
    openingFailures: [],
    saveFailures: [],
    earlyCloses: all('close').length,
    ...options,
  };
}

export const examples = [
  // Tasks come to a room in each of its states, with each idleMs.
  ...[undefined, 0, 500].map((idleMs) =>
    sessionOf(
      'use a returns, use a throws, open a, use a returns, wait 61000 ms, use a returns, save a',
      { idleMs },
    ),
  ),
  // Two openings fail, and the third does not.
  sessionOf('use a returns, open a, use a returns, use a returns, open a, use a returns', {
    openingFailures: [true, true],
  }),
  // A room loses its game while it is in use, while it is idle, and while it is closing.
  sessionOf('use a returns, use a stays, open a, save a, lose a, use a returns'),
  sessionOf('use a returns, open a, save a, lose a'),
  sessionOf('use a returns, open a, wait 60000 ms, lose a'),
  // The keeper closes with a room in each of its states.
  sessionOf('close'),
  sessionOf('use a returns, close'),
  sessionOf('use a stays, open a, close'),
  sessionOf('use a returns, open a, wait 60000 ms, close'),
];
