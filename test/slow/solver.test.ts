import { describe, expect, it, vi } from 'vitest';
import { botMove, perfectBot, simulate } from '../../src/bots/index.js';
import {
  createConcentration,
  createGame,
  GameError,
  legalMoves,
  observe,
} from '../../src/index.js';
import { createSolver } from '../../src/solver/index.js';
import { expectReferenceValues, SLOW_CASES } from '../solver/cases.js';
import { outcomeOf, expectRefusal } from '../support/expectations.js';
import { range } from '../support/games.js';
import { solvers } from '../support/solvers.js';

const analyze = (game, objective = 'win') => solvers[objective].analyze(observe(game));

it('finds that classic concentration favours the first player with 1 or 6 pairs, and with an odd number from 7', () => {
  const sizes = range(40).map((at) => at + 1);
  expect(
    sizes.filter((pairs) => analyze(createConcentration({ faces: range(pairs) })).value > 0.5),
  ).toEqual(sizes.filter((pairs) => pairs === 1 || pairs === 6 || (pairs >= 7 && pairs % 2 === 1)));
});

it.each([
  [5, 0.3424594747, -16.711478381],
  [8, 0.3838403343, -14.4203214433],
])('solves 4 × 4 with %d turns each', (turnsPerPlayer, win, margin) => {
  const game = createGame({ columns: 4, turnsPerPlayer });
  expect(analyze(game).value).toBeCloseTo(win, 9);
  expect(analyze(game, 'margin').value).toBeCloseTo(margin, 9);
});

it.each(SLOW_CASES)('values the moves %s, best first and then by position', (_, reference) => {
  expectReferenceValues(analyze, reference);
});

it('two perfect bots on 18 pairs stall until a limit of 100 turns each, in 7 games of 20', () => {
  const bot = perfectBot();
  const deal = (rng) => createConcentration({ faces: range(18), turnsPerPlayer: 100, rng });
  expect(simulate({ bots: [bot, bot], games: 20, seed: 1, deal }).cleared).toBe(13);
});

describe('the limits', () => {
  const SMALL = { rows: 2, columns: 2, turnsPerPlayer: 1 };

  /** A solve that reports progress has been given its memory. */
  function outcomeOfStarting(ask) {
    const onProgress = () => {
      throw new GameError('started', '');
    };
    return outcomeOf(ask, createSolver({ onProgress }));
  }

  const outcomesFor = (game) =>
    [(solver) => solver.analyze(observe(game)), (solver) => botMove(game, perfectBot(solver))].map(
      outcomeOfStarting,
    );

  it.each([
    [{ columns: 3, turnsPerPlayer: 10, extraTurnOnMatch: true }, 'started', 'started'],
    [{ turnsPerPlayer: 9 }, 'started', 'started'],
    [{ turnsPerPlayer: 10 }, 'started', 'unsupported-rules'],
    [{ turnsPerPlayer: 6, extraTurnOnMatch: true }, 'started', 'started'],
    [{ turnsPerPlayer: 7, extraTurnOnMatch: true }, 'unsupported-rules', 'unsupported-rules'],
    [{ turnsPerPlayer: 10, points: { pair: 51 } }, 'unsupported-rules', 'unsupported-rules'],
  ])(
    'before any work, answer four rows of four, or of three, with %j: the solver %s, and perfectBot %s',
    (rules, ...outcomes) => {
      expect(outcomesFor(createGame({ columns: 4, ...rules }))).toEqual(outcomes);
    },
  );

  it.each([
    [124, 'started', 'started'],
    [125, 'started', 'unsupported-rules'],
    [139, 'started', 'unsupported-rules'],
    [140, 'unsupported-rules', 'unsupported-rules'],
  ])(
    'answer 40 pairs with %d turns each: the solver %s, and perfectBot %s',
    (turnsPerPlayer, ...outcomes) => {
      expect(outcomesFor(createConcentration({ faces: range(40), turnsPerPlayer }))).toEqual(
        outcomes,
      );
    },
  );

  it('let prepare solve only for the chance of winning if the margin does not fit too', async () => {
    const game = createConcentration({ faces: range(40), turnsPerPlayer: 125 });
    let solves = 0;
    const solver = createSolver({ onProgress: (fraction) => (solves += Math.floor(fraction)) });
    await solver.prepare(game.rules);
    expect([solves, solver.analyze(observe(game)).moves.length, solves]).toEqual([1, 80, 1]);
    expectRefusal(() => botMove(game, perfectBot(solver)), 'unsupported-rules', '256 MB');
  });

  it('keep the solution of a prepare, though a question that does not fit beside it comes midway', async () => {
    const game = createConcentration({ faces: range(40), turnsPerPlayer: 139 });
    const fractions = [];
    const solver = createSolver({ onProgress: (fraction) => fractions.push(fraction) });
    const prepared = solver.prepare(game.rules);
    await vi.waitFor(() => expect(fractions.at(-1)).toBeGreaterThan(0.3), 200_000);
    expect(solver.analyze(observe(createGame())).value).toBeCloseTo(0.3633, 4);
    await prepared;
    expect(solver.analyze(observe(game)).moves).toHaveLength(80);
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
  });

  it('make prepare reject rules of which not even one solution fits, before solving', async () => {
    const { rules } = createConcentration({ faces: range(40), turnsPerPlayer: 200 });
    const solver = createSolver({ onProgress: () => expect.unreachable() });
    await expect(solver.prepare(rules)).rejects.toMatchObject({ code: 'unsupported-rules' });
  });

  it('refuse rules that need too much memory before solving, though not for the margin', () => {
    const game = createGame({
      rows: 2,
      columns: 7,
      turnsPerPlayer: 10,
      points: { pair: 999_983, suit: 601_001, rank: 9973 },
    });
    const solver = createSolver({ onProgress: () => expect.unreachable() });
    expectRefusal(() => solver.analyze(observe(game)), 'unsupported-rules', '256 MB');
    expect(analyze(game, 'margin').moves).toHaveLength(legalMoves(game).length);
  });

  it('drop the oldest solutions to make room', () => {
    let solves = 0;
    // A solve that is stopped at once has still taken its memory.
    const onProgress = (fraction) => {
      if (fraction < 0.01) throw new Error('stop');
      solves += Math.floor(fraction);
    };
    const solver = createSolver({ onProgress });
    const ask = (rules) => solver.analyze(observe(createGame(rules)));
    const solvesAfter = (turnsPerPlayer) => {
      expect(() => ask({ columns: 4, turnsPerPlayer })).toThrow('stop');
      ask(SMALL);
      return solves;
    };
    expect([7, 5, 10].map(solvesAfter)).toEqual([1, 1, 2]);
  });
});
