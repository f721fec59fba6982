import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { botMove, perfectBot } from '../../src/bots/index.js';
import { createConcentration, createGame, GameError, observe, replay } from '../../src/index.js';
import { createCache } from '../../src/solver/cache.js';
import { knowledgeFor } from '../../src/solver/coverage.js';
import { createSolver, solverOn } from '../../src/solver/solver.js';
import { copyOf } from '../support/expectations.js';
import { play, range } from '../support/games.js';
import { letPromisesRun } from '../support/promises.js';

const GAME = play(createGame({ rows: 2, columns: 4, turnsPerPlayer: 2, seed: 1 }), 0, 2, 5);
const PICTURES = play(createConcentration({ faces: range(12), seed: 1 }), 0, 1, 2);

/** All that a solver and its bot say of a game, as text. */
const answersOf = (solver, game) =>
  JSON.stringify([
    solver.analyze(observe(game)),
    solver.review(game),
    range(5).map((seed) => botMove(game, perfectBot(solver), { seed })),
    // At the deal every card ties, so the bot asks for the margin too.
    botMove([...replay(game)][0], perfectBot(solver), { seed: 1 }),
  ]);
const [ANSWERS, PICTURE_ANSWERS] = [GAME, PICTURES].map((game) => answersOf(createSolver(), game));

/** A solver, and the progress that it has reported. */
function watched(options) {
  const fractions = [];
  const solver = createSolver({ onProgress: (fraction) => fractions.push(fraction), ...options });
  return { solver, fractions, rises: () => fractions.filter((fraction) => fraction === 1).length };
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve, 0));

// The timers are real. The clock gains a quarter of a millisecond at each reading, so that the slices
// do not depend on the machine's speed.
beforeEach(() => {
  let readings = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => Math.floor(readings++ / 4));
});
afterEach(() => vi.restoreAllMocks());

it.each([
  ['near misses', GAME, ANSWERS],
  ['pairs alone', PICTURES, PICTURE_ANSWERS],
])(
  'fills one bar for %s, leaves nothing to solve, and the answers are the same bytes',
  async (_, game, answers) => {
    const { solver, fractions } = watched();
    await expect(solver.prepare(copyOf(game.rules))).resolves.toBeUndefined();
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
    expect([fractions[0] < 0.1, fractions.at(-1)]).toEqual([true, 1]);
    fractions.length = 0;
    await solver.prepare(game.rules);
    expect([answersOf(solver, game), fractions]).toEqual([answers, []]);
  },
);

it('solves once for a solver that plays for the margin', async () => {
  const { solver, rises } = watched({ objective: 'margin' });
  await solver.prepare(GAME.rules);
  answersOf(solver, GAME);
  expect(rises()).toBe(1);
});

it('lets timers run while it lists the classes, and all through the solves', async () => {
  const { solver, fractions } = watched();
  const reportsAtTicks = [];
  const timer = setInterval(() => reportsAtTicks.push(fractions.length), 0);
  await solver.prepare(createGame({ turnsPerPlayer: 2 }).rules);
  clearInterval(timer);
  expect(reportsAtTicks.filter((count) => count === 0).length).toBeGreaterThan(5);
  expect(new Set(reportsAtTicks).size).toBeGreaterThan(20);
});

// It has few classes and many turns, so its time before a solve goes on listing the situations.
const LONG = play(createConcentration({ faces: range(4), turnsPerPlayer: 60, seed: 1 }), 0, 1, 2);

it('lets timers run while it lists the situations of a long game', async () => {
  const { solver, fractions } = watched();
  let ticksBeforeSolve = 0;
  const timer = setInterval(() => fractions.length === 0 && ticksBeforeSolve++, 0);
  await solver.prepare(LONG.rules);
  clearInterval(timer);
  expect(ticksBeforeSolve).toBeGreaterThan(20);
});

it('solves nothing twice if a question comes while it lists the situations', async () => {
  const { solver, fractions } = watched();
  const prepared = solver.prepare(LONG.rules);
  await nextTask();
  expect(fractions).toEqual([]);
  expect(answersOf(solver, LONG)).toBe(answersOf(createSolver(), LONG));
  await prepared;
  expect(fractions).toEqual([1]);
});

it.each([
  ['the listing', () => true],
  ['the first solve', (fractions) => fractions.length > 50],
  ['the second solve', (fractions) => fractions.at(-1) > 0.5],
])('shares its work with a question in the middle of %s', async (_, isThere) => {
  const [{ solver, fractions }, alone] = [watched(), watched()];
  await alone.solver.prepare(GAME.rules);
  const prepared = solver.prepare(GAME.rules);
  do await nextTask();
  while (!isThere(fractions));
  const reported = alone.fractions.slice(0, fractions.length);
  expect(reported).not.toContain(1);
  expect(answersOf(solver, GAME)).toBe(ANSWERS);
  await prepared;
  expect(fractions).toEqual([...reported, 1]);
});

it('shares its work between two calls at once', async () => {
  const { solver, rises } = watched();
  await Promise.all([solver.prepare(GAME.rules), solver.prepare(GAME.rules)]);
  expect([rises(), answersOf(solver, GAME), rises()]).toEqual([1, ANSWERS, 1]);
});

it('solves two sets of rules at once, and its progress falls only when one has ended', async () => {
  const { solver, fractions, rises } = watched();
  await Promise.all([solver.prepare(GAME.rules), solver.prepare(PICTURES.rules)]);
  expect(fractions.filter((fraction, at) => fraction > fractions[at + 1])).toEqual([1]);
  expect([answersOf(solver, GAME), answersOf(solver, PICTURES), rises()]).toEqual([
    ANSWERS,
    PICTURE_ANSWERS,
    2,
  ]);
});

it('waits for no other solve if its rules are solved, or once they are', async () => {
  const [{ solver }, ended] = [watched(), []];
  const prepare = ({ rules }, name) => solver.prepare(rules).then(() => ended.push(name));
  await prepare(GAME, 'first');
  await Promise.all([
    prepare(PICTURES, 'pictures'),
    prepare(LONG, 'long'),
    prepare(PICTURES, 'pictures again'),
    prepare(GAME, 'solved'),
  ]);
  expect(ended).toEqual(['first', 'solved', 'pictures', 'pictures again', 'long']);
});

it('lets its caller use a solution before the next prepare drops it for room', async () => {
  const [first, second] = [3, 4].map((turnsPerPlayer) =>
    createConcentration({ faces: range(4), turnsPerPlayer, seed: 1 }),
  );
  const cache = createCache('win', 50_000);
  const { prepare } = solverOn(cache, 'win', () => {});
  const isKept = ({ rules }) => cache.find(rules, knowledgeFor(rules)) !== undefined;
  // With the clock stopped, each solve is a single slice.
  vi.spyOn(Date, 'now').mockReturnValue(0);
  const [prepared, next] = [prepare(first.rules), prepare(second.rules)];
  await prepared;
  await letPromisesRun();
  expect(isKept(first)).toBe(true);
  await next;
  expect([first, second].map(isKept)).toEqual([false, true]);
});

it('fills the whole bar for the margin alone, if a question has solved the rest', async () => {
  const { solver, fractions } = watched();
  solver.analyze(observe(GAME));
  fractions.length = 0;
  await solver.prepare(GAME.rules);
  expect([fractions[0] < 0.1, fractions.at(-1)]).toEqual([true, 1]);
});

it.each([
  ['the first solve', 10, new Error('Stop.')],
  ['the second solve', 250, new GameError('unsupported-rules', 'Stop.')],
])('rejects with what onProgress throws in %s, and the next call goes on', async (_, at, error) => {
  const fractions = [];
  const solver = createSolver({
    onProgress(fraction) {
      if (fractions.push(fraction) === at) throw error;
    },
  });
  const [stopped, next] = [solver.prepare(GAME.rules), solver.prepare(GAME.rules)];
  await expect(stopped).rejects.toBe(error);
  await next;
  const later = fractions.slice(at);
  expect([later.length < 400 - at, later.at(-1)]).toEqual([true, 1]);
  expect(answersOf(solver, GAME)).toBe(ANSWERS);
});

it.each([
  ['nothing', undefined, 'invalid-option', 'rules must'],
  ['a game', GAME, 'invalid-option', 'Pass game.rules.'],
  ['an observation', observe(GAME), 'invalid-option', 'Pass game.rules.'],
  ['options', { turnsPerPlayer: 3 }, 'invalid-option', 'rules.players'],
  ['an odd board', { ...GAME.rules, rows: 3, columns: 3 }, 'invalid-option', 'even'],
  ['three players', { ...GAME.rules, players: 3 }, 'unsupported-rules', 'two players'],
  ['eleven turns', { ...GAME.rules, turnsPerPlayer: 11 }, 'unsupported-rules', '10 turns'],
])('rejects %s at once, even during another solve', async (_, rules, code, part) => {
  const { solver, rises } = watched();
  const other = solver.prepare(PICTURES.rules);
  await expect(solver.prepare(rules)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(part),
  });
  expect(rises()).toBe(0);
  await other;
});
