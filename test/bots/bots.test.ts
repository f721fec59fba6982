import { describe, expect, it } from 'vitest';
import { botMove, memoryBot, perfectBot, randomBot } from '../../src/bots/index.js';
import {
  createGame,
  legalMoves,
  observe,
  replay,
  seededRng,
  skipTurn,
  view,
} from '../../src/index.js';
import { createSolver } from '../../src/solver/index.js';
import { expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase, play, range } from '../support/games.js';
import { solvers } from '../support/solvers.js';

const solver = solvers.win;
const perfect = perfectBot(solver);
const { first, second, review, over } = inEachPhase();

/** Every position that the bot may choose, whatever its Rng gives. */
const choicesOf = (bot, game) => [
  ...new Set(range(24).map((n) => bot(observe(game), () => n / 24))),
];

describe.each([
  ['randomBot', randomBot()],
  ['memoryBot', memoryBot()],
  ['perfectBot', perfect],
])('%s', (_, bot) => {
  it('refuses anything but an observation with a card to show, and an Rng', () => {
    expectRefusal(() => bot(first, Math.random), 'invalid-state');
    expectRefusal(() => bot(view(first), Math.random), 'invalid-state');
    expectRefusal(() => bot(observe(review), Math.random), 'turn-complete');
    expectRefusal(() => bot(observe(over), Math.random), 'game-over');
    expectRefusal(() => bot(observe(first)), 'invalid-option', 'rng');
    expectRefusal(() => bot(observe(first), () => 1), 'invalid-rng');
  });

  it('may open anywhere', () => {
    expect(choicesOf(bot, fresh())).toEqual(range(12));
  });
});

it('randomBot may show any legal card', () => {
  expect(choicesOf(randomBot(), second)).toEqual(legalMoves(second));
});

describe('memoryBot', () => {
  const without = (...left) => range(12).filter((position) => !left.includes(position));

  it.each([
    ['takes a pair that it remembers', [0, 6, 1, 8], [0, 1]],
    ['finishes that pair', [0, 6, 1, 8, 1], [0]],
    ['otherwise starts with an unknown card, even beside a known near miss', [0, 2], without(0, 2)],
    ['follows with the remembered card that scores most', [2, 4, 0], [2]],
    ['settles for a rank', [6, 4, 0], [4]],
    ['shows another unknown card if none scores', [6, 10, 0], without(0, 6, 10)],
  ])('%s', (_, flips, choices) => {
    expect(choicesOf(memoryBot(), play(fresh(), ...flips))).toEqual(choices);
  });

  it("goes by the game's own points, but always takes a pair", () => {
    const start = fresh({ points: { pair: 0, rank: 40 } });
    expect(choicesOf(memoryBot(), flip(start, 2, 4, 0))).toEqual([4]);
    expect(choicesOf(memoryBot(), flip(start, 1, 4, 0))).toEqual([1]);
  });

  it('still names a legal move if handed an observation that has lost the twin', () => {
    const observation = { ...observe(flip(fresh(), 6, 10, 0)), legalMoves: [6] };
    expect(memoryBot()(observation, () => 0)).toBe(6);
  });

  it('remembers only the last distinct positions shown', () => {
    const game = flip(fresh(), 0, 6, 6, 10, 1);
    expect(choicesOf(memoryBot({ recall: 4 }), game)).toEqual([0]);
    expect(choicesOf(memoryBot({ recall: Infinity }), game)).toEqual([0]);
    expect(choicesOf(memoryBot({ recall: 3 }), game)).toEqual(without(1, 6, 10));
    expect(choicesOf(memoryBot({ recall: 0 }), game)).toEqual(without(1));
  });

  it('remembers the cards of skipped turns in the order shown', () => {
    const game = flip(play(skipTurn(flip(play(skipTurn(flip(fresh(), 2)), 4, 6), 0)), 8, 10), 1);
    const withRecall = (recall) => choicesOf(memoryBot({ recall }), game);
    expect([3, 4].map(withRecall)).toEqual([[8], [0]]);
  });

  it.each([{ recall: -1 }, { recall: 1.5 }, { recall: '4' }, { recal: 4 }, 4])(
    'refuses %j',
    (given) => {
      expectRefusal(() => memoryBot(given), 'invalid-option');
    },
  );
});

describe('perfectBot', () => {
  it('plays only best moves', () => {
    for (const game of replay(over)) {
      if (legalMoves(game).length === 0) continue;
      const { value, moves } = solver.analyze(observe(game));
      const best = moves.filter((move) => move.value === value).map((move) => move.position);
      expect(best).toEqual(expect.arrayContaining(choicesOf(perfect, game)));
    }
  });

  it.each([
    ['won', [0, 6, 2, 3, 0, 6, 4, 5, 0, 6, 10, 11, 0, 6, 0, 6, 0, 6, 1], 1],
    ['lost', [2, 3, 0, 6, 4, 5, 0, 6, 10, 11, 0, 6, 0, 6, 0, 6, 0, 6, 1], 0],
  ])('still takes a pair when the game is %s whatever it does', (_, flips, value) => {
    const game = flip(fresh(), ...flips);
    expect(solver.analyze(observe(game)).moves.every((move) => move.value === value)).toBe(true);
    expect(choicesOf(perfect, game)).toEqual([0]);
  });

  it('takes a pair when passing it up would be exactly as good', () => {
    const game = flip(
      createGame({ rows: 2, columns: 2, board: ['ck', 'oa', 'oa', 'ck'] }),
      0,
      1,
      3,
    );
    const { moves } = createSolver({ objective: 'margin' }).analyze(observe(game));
    expect(moves[1].value).toBe(moves[0].value);
    expect(choicesOf(perfect, game)).toEqual([0]);
  });

  it('shares all the work of its solver, and reports it, so a second bot needs no solve', () => {
    const fractions = [];
    const shared = createSolver({ onProgress: (fraction) => fractions.push(fraction) });
    const game = createGame({ rows: 2, turnsPerPlayer: 2 });
    botMove(game, perfectBot(shared));
    expect(fractions.filter((fraction) => fraction === 1)).toHaveLength(2);
    fractions.length = 0;
    botMove(game, perfectBot(shared));
    expect(fractions).toEqual([]);
  });

  it('takes a spread of a solver, and no analyze that an app wrote', () => {
    expect(choicesOf(perfectBot({ ...solver }), fresh())).toEqual(choicesOf(perfect, fresh()));
    const own = { ...solver, analyze: (observation) => solver.analyze(observation) };
    expectRefusal(() => perfectBot(own), 'invalid-option', 'createSolver');
  });

  describe('with no turn limit', () => {
    const classic = { turnsPerPlayer: null, extraTurnOnMatch: true, points: { suit: 0, rank: 0 } };
    // With these five cards known, whoever shows another is the likelier to lose.
    const stuck = play(fresh(classic), 0, 2, 4, 6, 8, 0);
    const stalled = (count) => play(stuck, ...range(count).flatMap(() => [0, 2]));

    it('stalls when that is best, even after three stalls in a row', () => {
      expect(choicesOf(perfect, stalled(3))).toEqual([0, 2, 4, 6, 8]);
      expect(choicesOf(perfect, flip(stalled(3), 0))).toEqual([2, 4, 6, 8]);
    });

    it('answers four stalls in a row with a turn that makes progress', () => {
      const unseen = [1, 3, 5, 7, 9, 10, 11];
      expect(choicesOf(perfect, stalled(4))).toEqual(unseen);
      expect(choicesOf(perfect, flip(stalled(4), 0))).toEqual(unseen);
      expect(choicesOf(perfect, skipTurn(stalled(4)))).toEqual(unseen);
    });

    it('ends every game against itself', () => {
      for (const seed of range(40)) {
        let game = createGame({ ...classic, seed });
        while (game.phase !== 'over' && game.turns.length < 100)
          game = play(game, botMove(game, perfect, { seed }));
        expect(game.phase).toBe('over');
      }
    });
  });

  it('refuses what is no solver, and rules beyond its own', () => {
    for (const given of [null, {}]) expectRefusal(() => perfectBot(given), 'invalid-option');
    expectRefusal(() => botMove(createGame({ players: 3 }), perfectBot()), 'unsupported-rules');
  });
});

describe('botMove', () => {
  it('hands the bot an observation and an Rng, and nothing else', () => {
    const rng = seededRng(1);
    let handed;
    function spy(...values) {
      handed = [this, ...values];
      return 3;
    }
    expect(botMove(second, spy, { rng })).toBe(3);
    expect(handed).toStrictEqual([undefined, observe(second), rng]);
  });

  it('gives the same numbers for one seed and state, and others at the next step', () => {
    const drawn = (game, seed) => {
      let number;
      botMove(game, (_, rng) => ((number = rng()), 0), { seed });
      return number;
    };
    expect(drawn(first, 7)).toBe(drawn(first, '7'));
    const numbers = [drawn(first, 7), drawn(second, 7), drawn(first, 8), drawn(fresh(), 7)];
    expect(new Set([...numbers, seededRng(7)()]).size).toBe(5);
  });

  it("gives a bot's illegal move the engine's error", () => {
    expectRefusal(() => botMove(second, () => 4), 'already-revealed');
    expectRefusal(() => botMove(second, () => 10), 'already-matched');
    expectRefusal(() => botMove(second, () => undefined), 'invalid-position');
  });

  it('does not ask when there is nothing to show', () => {
    expectRefusal(() => botMove(review, () => expect.unreachable()), 'turn-complete');
    expectRefusal(() => botMove(over, () => expect.unreachable()), 'game-over');
  });

  it('refuses bad arguments', () => {
    expectRefusal(() => botMove(observe(first), randomBot()), 'invalid-state');
    expectRefusal(() => botMove(first, 'easy'), 'invalid-option', 'bot');
    expectRefusal(() => botMove(first, randomBot), 'invalid-position', 'a function');
    for (const options of [{ seed: NaN }, { seed: 1, rng: Math.random }, { sed: 1 }]) {
      expectRefusal(() => botMove(first, randomBot(), options), 'invalid-option');
    }
  });
});
