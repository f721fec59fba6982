import { describe, expect, it } from 'vitest';
import { DECK, FIGURE_DECK } from '../../src/cards/index.js';
import { createGame, observe, skipTurn, view } from '../../src/index.js';
import { createSolver } from '../../src/solver/index.js';
import { copyOf, edited, expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase, play, range } from '../support/games.js';
import { expectReferenceValues, QUICK_CASES } from './cases.js';
import { solvers } from '../support/solvers.js';

const analyze = (game, objective = 'win') => solvers[objective].analyze(observe(game));
const SMALL = { rows: 2, columns: 2, turnsPerPlayer: 1 };

describe('analyze', () => {
  it('finds that the second player is the favourite', () => {
    expect(analyze(createGame()).value).toBeCloseTo(0.363261534, 9);
    expect(analyze(createGame(), 'margin').value).toBeCloseTo(-16.6340201405, 9);
  });

  it.each(QUICK_CASES)('values the moves %s, best first and then by position', (_, reference) => {
    expectReferenceValues(analyze, reference);
  });

  it('has a value but no moves in review, and once the game is over', () => {
    const before = analyze(flip(fresh(), 0, 2, 0));
    const value = expect.closeTo(before.moves.find((move) => move.position === 2).value, 9);
    expect(analyze(flip(fresh(), 0, 2, 0, 2))).toEqual({ value, moves: [] });
    expect(analyze(inEachPhase().over)).toEqual({ value: 1, moves: [] });
    expect(analyze(inEachPhase().over, 'margin')).toEqual({ value: 70, moves: [] });
  });

  it('takes a copy of an observation', () => {
    const { second } = inEachPhase();
    expect(solvers.win.analyze(copyOf(observe(second)))).toEqual(analyze(second));
  });

  it('refuses a game, a view and nothing', () => {
    for (const state of [fresh(), view(fresh()), undefined]) {
      expectRefusal(() => solvers.win.analyze(state), 'invalid-state', 'observe');
    }
  });

  it.each([
    ['rules.points.pair', -1],
    ['known.1', 'zz'],
    ['known.1', 'c2'],
    ['known.1', 'pq'],
    ['known.4', null],
    ['known', 'ck ca cq cj pk oa ok oq oj ea pq pq'.split(' ')],
    ['known', 'ck ck cq cq pk pk pj pj cj cj pq pq'.split(' ')],
    ['matched', [10]],
    ['matched', [10, 1]],
    ['matched', [0, 0]],
    ['revealed', [10]],
    ['legalMoves', []],
    ['scores.0', 51],
  ])('refuses an observation that no game gives, where %s is %j', (path, value) => {
    const forged = edited(observe(inEachPhase().second), path, value);
    expectRefusal(() => solvers.win.analyze(forged), 'invalid-state');
  });
});

describe('review', () => {
  it('judges each flip so far by what was known, not by its luck', () => {
    // The second player sees the twin of a known king, and shows another card.
    const game = flip(fresh(), 0, 6, 1, 9, 0);
    const review = solvers.win.review(game);
    expectFrozenJson(review);
    expect(review.map((entry) => [entry.player, entry.position])).toEqual([
      [0, 0],
      [0, 6],
      [1, 1],
      [1, 9],
      [0, 0],
    ]);
    expect(review.map((entry) => entry.loss > 0)).toEqual([false, false, false, true, false]);
    const { value: best, moves } = analyze(flip(fresh(), 0, 6, 1));
    const { value } = moves.find((move) => move.position === 9);
    const worst = Math.min(...moves.map((move) => move.value));
    expect(review[3]).toStrictEqual({
      player: 1,
      position: 9,
      value,
      best,
      worst,
      bestPositions: [0],
      loss: best - value,
    });
  });

  it('has every position as best, and no worse value, where the choice did not matter', () => {
    const [opening] = solvers.win.review(flip(fresh(), 7));
    expect(opening).toMatchObject({ worst: opening.best, bestPositions: range(12) });
  });

  it('lists the best positions in ascending order, and values the worst flip', () => {
    // In the last turn, with the scores level, the known kings win and the known miss draws.
    const game = createGame({
      ...SMALL,
      columns: 3,
      board: ['oa', 'ck', 'pq', 'oa', 'ck', 'pq'],
      turnsPerPlayer: 2,
    });
    const [first, second] = solvers.win.review(flip(game, 4, 0, 2, 1, 0, 2, 4, 0)).slice(-2);
    expect([first.best, first.bestPositions.includes(1)]).toEqual([1, true]);
    expect(first.bestPositions).toEqual(first.bestPositions.toSorted());
    expect(second).toMatchObject({ value: 0.5, best: 1, worst: 0.5, bestPositions: [1] });
  });

  it('passes over skips, and judges the card that one turned back', () => {
    const game = flip(skipTurn(skipTurn(flip(fresh(), 0))), 1, 9);
    const review = solvers.win
      .review(game)
      .map(({ player, position, loss }) => [player, position, loss > 0]);
    expect(review).toEqual([
      [0, 0, false],
      [0, 1, false],
      [0, 9, true],
    ]);
  });

  it('gives the same values, to the other seats, when the second seat starts', () => {
    const reviewOf = (firstPlayer) =>
      solvers.win.review(flip(fresh({ firstPlayer }), 0, 2, 1, 9, 0));
    expect(reviewOf(1)).toEqual(
      reviewOf(0).map((entry) => ({ ...entry, player: 1 - entry.player })),
    );
  });

  it('is empty before the first flip, and refuses what is no game', () => {
    expect(solvers.win.review(fresh())).toEqual([]);
    expectRefusal(() => solvers.win.review(observe(fresh())), 'invalid-state');
  });
});

describe('createSolver', () => {
  it('reports progress that rises to 1, once for each set of rules', () => {
    const fractions = [];
    const solver = createSolver({ onProgress: (fraction) => fractions.push(fraction) });
    solver.analyze(observe(fresh({ turnsPerPlayer: 2 })));
    expect(fractions.length).toBeGreaterThan(50);
    expect(fractions.every((fraction, at) => fraction > (fractions[at - 1] ?? 0))).toBe(true);
    expect(fractions.at(-1)).toBe(1);

    solver.analyze(observe(createGame(SMALL)));
    fractions.length = 0;
    solver.review(play(fresh({ turnsPerPlayer: 2, rows: 2, columns: 6 }), 0, 2, 5));
    expect(fractions).toEqual([]);
  });

  it('is unharmed by an onProgress that throws to stop a solve', () => {
    let stops = 1;
    const onProgress = () => {
      if (stops-- > 0) throw new Error('stop');
    };
    const [solver, game] = [createSolver({ onProgress }), createGame(SMALL)];
    expect(() => solver.analyze(observe(game))).toThrow('stop');
    expect(solver.analyze(observe(game))).toEqual(analyze(game));
  });

  it.each([
    ['at 1', (fraction) => fraction === 1],
    ['every time', () => true],
  ])('lets onProgress ask a question %s, and still solves once', (_, asks) => {
    const observation = observe(createGame({ rows: 2, turnsPerPlayer: 2 }));
    const [fractions, answers] = [[], []];
    const solver = createSolver({
      onProgress(fraction) {
        fractions.push(fraction);
        if (asks(fraction)) answers.push(solver.analyze(observation));
      },
    });
    const answer = solver.analyze(observation);
    expect(answers.at(0)).toEqual(answer);
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
  });

  it('reports progress in small steps from the start', () => {
    const fractions = [];
    const solver = createSolver({ onProgress: (fraction) => fractions.push(fraction) });
    solver.analyze(observe(fresh({ turnsPerPlayer: 1 })));
    const gaps = fractions.map((fraction, at) => fraction - (fractions[at - 1] ?? 0));
    expect(Math.max(...gaps)).toBeLessThan(0.02);
  });

  it.each([{ objective: 'draw' }, { onProgress: 1 }, { goal: 'win' }, null])(
    'refuses %j',
    (given) => {
      expectRefusal(() => createSolver(given), 'invalid-option');
    },
  );
});

describe('the limits', () => {
  it.each([
    [{ players: 1 }, /two players.*use par.*knownPair/],
    [{ players: 3 }, 'two players'],
    [{ players: 3, points: { suit: 0, rank: 0 } }, 'two players'],
    [{ turnsPerPlayer: null, points: { suit: 0 } }, 'no limit'],
    [{ rows: 2, columns: 9 }, '8 pairs'],
    [{ turnsPerPlayer: 11 }, '10 turns'],
    [{ turnsPerPlayer: null }, 'no limit'],
    [{ deck: FIGURE_DECK.slice(1) }, '15 cards'],
    [{ deck: DECK.slice(0, 5), rows: 2 }, '5 ranks'],
  ])('leave out %j', (rules, part) => {
    expectRefusal(() => analyze(createGame(rules)), 'unsupported-rules', part, 'memoryBot()');
    expectRefusal(() => solvers.win.review(createGame(rules)), 'unsupported-rules', part);
  });

  // The slow suite tries the limits of 4 × 4.
  it('refuse rules that need too much memory before any work', () => {
    const rules = {
      rows: 10,
      columns: 8,
      deck: DECK,
      turnsPerPlayer: 1000,
      points: { suit: 0, rank: 0 },
    };
    const solver = createSolver({ onProgress: () => expect.unreachable() });
    expectRefusal(() => solver.analyze(observe(createGame(rules))), 'unsupported-rules', '256 MB');
  });
});
