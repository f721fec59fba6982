// Any mix of prepare and questions over several rules, on a solver with very little memory.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { botMove, perfectBot } from '../../src/bots/index.js';
import { createConcentration, createGame, observe } from '../../src/index.js';
import { createCache } from '../../src/solver/cache.js';
import { knowledgeFor } from '../../src/solver/coverage.js';
import { solverOn } from '../../src/solver/solver.js';
import { outcomeOf } from '../support/expectations.js';
import { play, range } from '../support/games.js';
import { letPromisesRun } from '../support/promises.js';
import { recorded, reused } from '../support/reuse.js';

const MAX_BYTES = 50_000;
const pictures = (pairs, turnsPerPlayer) =>
  createConcentration({ faces: range(pairs), turnsPerPlayer, seed: 1 });
const GAMES = [
  pictures(3, null),
  pictures(3, 2),
  pictures(3, 4),
  pictures(4, 3),
  pictures(4, 5),
  pictures(4, 9),
  createGame({ deck: ['ca', 'ck', 'oa', 'ok'], rows: 2, turnsPerPlayer: 2, seed: 1 }),
].map((game) => play(game, 0, 1, 2));

const QUESTIONS = {
  analyze: (solver, game) => solver.analyze(observe(game)),
  review: (solver, game) => solver.review(game),
  bot: (solver, game) => botMove(game, perfectBot(solver), { seed: 1 }),
};

/** What a new solver says: its answer, or the code of its refusal. */
const FIRST_ANSWERS = GAMES.map((game) => {
  const answerTo = (ask) =>
    outcomeOf(
      ask,
      solverOn(createCache('win', MAX_BYTES), 'win', () => {}),
      game,
    );
  return Object.fromEntries(Object.entries(QUESTIONS).map(([type, ask]) => [type, answerTo(ask)]));
});

const events = fc.array(
  fc.record({
    type: fc.constantFrom('prepare', 'prepare', 'wait', 'wait', 'analyze', 'review', 'bot'),
    at: fc.nat(GAMES.length - 1),
  }),
  { maxLength: 12, size: 'max' },
);

// The clock gains a millisecond at each reading, so that a slice is eight steps on any machine.
beforeEach(() => {
  let readings = 0;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(Date, 'now').mockImplementation(() => readings++);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Plays the events, lets every `prepare` end, and gives what was seen on the way. */
async function run(events) {
  const seen = { answers: [], prepared: [], bytes: [], fractions: [] };
  const cache = createCache('win', MAX_BYTES);
  let [isAsking, unsettled] = [false, 0];
  const solver = solverOn(cache, 'win', (fraction) => {
    if (!isAsking || unsettled > 0) seen.fractions.push(fraction);
  });

  async function prepare(at) {
    const { rules } = GAMES[at];
    unsettled++;
    const refusal = await solver.prepare(rules).catch(({ code }) => code);
    const isThere = cache.find(rules, knowledgeFor(rules))?.solves.every(({ isDone }) => isDone);
    seen.prepared.push({ at, refusal, isThere });
    unsettled--;
  }

  async function wait(slices) {
    for (let slice = 0; slice < slices; slice++) {
      await letPromisesRun();
      vi.runOnlyPendingTimers();
      await letPromisesRun();
      seen.bytes.push(cache.bytes());
    }
  }

  for (const { type, at } of events) {
    if (type === 'prepare') void prepare(at);
    else if (type === 'wait') await wait(1 + 4 * at);
    else {
      await letPromisesRun();
      isAsking = true;
      seen.answers.push({ type, at, answer: outcomeOf(QUESTIONS[type], solver, GAMES[at]) });
      isAsking = false;
      if (unsettled === 0) seen.bytes.push(cache.bytes());
    }
  }
  while (unsettled > 0) await wait(1);
  return seen;
}

const [anyMix, seenIn] = [reused(events), recorded(run)];
const afterAnyMix = (check) =>
  fc.assert(fc.asyncProperty(anyMix, async (mix) => void check(await seenIn(mix))));

it('the limit lets some of these rules in whole, some without the bot, and some not at all', () => {
  const refusals = FIRST_ANSWERS.map(
    (answers) => Object.values(answers).filter((answer) => answer === 'unsupported-rules').length,
  );
  expect(refusals).toEqual([0, 0, 0, 1, 1, 3, 0]);
});

it('a solver accepts the same rules and gives the same answers as a new one', () =>
  afterAnyMix(({ answers, prepared }) => {
    for (const { type, at, answer } of answers) expect(answer).toEqual(FIRST_ANSWERS[at][type]);
    for (const { at, refusal } of prepared)
      expect(refusal).toBe(FIRST_ANSWERS[at].analyze.moves ? undefined : 'unsupported-rules');
  }));

it('it is within its limit after each slice of a prepare, and after each question outside one', () =>
  afterAnyMix(({ bytes }) => expect(Math.max(...bytes)).toBeLessThanOrEqual(MAX_BYTES)));

it('when prepare resolves, its solutions are there', () =>
  afterAnyMix(({ prepared }) => {
    expect(prepared.filter(({ refusal, isThere }) => !refusal && !isThere)).toEqual([]);
  }));

it('while a prepare runs, progress falls only after a 1, which a prepare reports at most once', () =>
  afterAnyMix(({ fractions, prepared }) => {
    const beforeFalls = fractions.filter((fraction, at) => !(fraction < fractions[at + 1]));
    expect(beforeFalls).toEqual(beforeFalls.map(() => 1));
    expect(beforeFalls.length).toBeLessThanOrEqual(prepared.length);
  }));
