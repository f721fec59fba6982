import {
  createGame,
  endTurn,
  observe,
  playTurn,
  replay,
  reveal,
  seededRng,
  undo,
} from 'memoria-de-baralho';
import { botMove, memoryBot } from 'memoria-de-baralho/bots';
import { cardLabel, shuffle } from 'memoria-de-baralho/cards';
import { describe, expect, it } from 'vitest';
import { sentencesOf, shownCardOf } from '../../docs/demo/lesson-text.js';
import { reviewOf } from '../../docs/demo/lessons.js';
import { lineFrom } from '../../docs/demo/line.js';
import { wordingFor } from '../../docs/demo/wording.js';
import { play, range } from '../support/games.js';
import { solvers } from '../support/solvers.js';

const solver = solvers.win;

/** The lesson on the first or the second card of a turn. */
const lessonAt = (game, turn, card) =>
  reviewOf(game, solver).lessons.find(({ index }) => index === 2 * turn + card - 3);

/** A line in short: each turn's seat, cards and points, with `?` for an unseen card. */
function textOf({ turns, result }) {
  const texts = turns.map(({ player, cards, points }) =>
    [`${player}:`, ...cards.map((card) => cardLabel(card)).sort(), points ?? '?'].join(' '),
  );
  return [...texts, ...(result ? [result.scores.join('-')] : [])].join(', ');
}

it.each([
  [
    's179',
    '6 5 0 6 7 0 4 0 1 6 8 10 3 5 2 7 9 11',
    8,
    2,
    '1: Q♦ Q♦ 50, 0: 50, 190-180',
    0,
    '1: Q♦ ?',
    45.5,
  ],
  [
    's22',
    '1 6 5 6 2 1 10 0 10 1 7 0 2 7 11 4 6 9 6 3',
    7,
    1,
    '0: Q♦ Q♦ 50, 1: J♣ J♣ 50, 0: ?',
    87.5,
    '0: J♠ J♣ 20, 1: J♣ J♣ 50, 0: Q♦ Q♦ 50, 1: ?',
    100,
  ],
  ['s388', '3 0 6 4 2 11 2', 4, 1, '1: Q♥ ?', 70.2, '1: A♣ K♣ 30, 0: A♣ A♣ 50, 1: ?', 94.2],
  [
    's2364',
    '7 2 0 2 6 4 5 6 7 4 10 9 8 1 11 3',
    4,
    2,
    '1: A♦ A♦ 50, 0: Q♣ Q♣ 50, 1: ?',
    62.9,
    '1: A♦ Q♣ 0, 0: Q♣ Q♣ 50, 1: A♦ A♦ 50, 0: ?',
    77.9,
  ],
  [
    's233',
    '7 6 5 6 2 5 0 11 11 7 9 0 4 10 1 8 2 1 6 8',
    10,
    2,
    '1: J♠ Q♠ 30, 170-150',
    0,
    '1: J♠ J♠ 50, 170-170',
    50,
  ],
])('gives both lines in %s', (seed, positions, turn, card, ...expected) => {
  const game = play(createGame({ seed }), ...positions.split(' ').map(Number));
  const { lines, value, best } = lessonAt(game, turn, card);
  const percent = (chance) => Math.round(1000 * chance) / 10;
  expect([textOf(lines[0]), percent(value), textOf(lines[1]), percent(best)]).toEqual(expected);
});

const wordsIn = (locale) =>
  wordingFor(locale, { opponent: 'person', firstName: 'Ana', secondName: 'Rui' });

describe('the sentences of the review', () => {
  function lessonOf(seed, positions, turn, card, locale = 'en') {
    const game = play(createGame({ seed }), ...positions.split(' ').map(Number));
    const lesson = lessonAt(game, turn, card);
    const words = wordsIn(locale);
    return [shownCardOf(lesson, words), ...lesson.lines.map((line) => sentencesOf(line, words))];
  }
  const GAME = ['trll2o1ff5x0z11ve9ek', '0 3 4 9 1 6 9 1 1 2 0 6 3 7 0 5 6 4 4 8'];

  it.each([
    [
      5,
      'Ana: Q♣, then an unseen card (1 in 6 to be its twin).',
      'Ana: an unseen card (6 of 6 with a twin already seen).',
    ],
    [
      10,
      'Rui: J♠, then an unseen card (1 in 3 to be its twin).',
      'Rui: an unseen card (3 of 3 with a twin already seen).',
    ],
  ])('give the odds of both choices for the first card of turn %d', (turn, chosen, best) => {
    expect(lessonOf(...GAME, turn, 1).slice(1)).toEqual([[chosen], [best]]);
  });

  it.each([
    [
      'en',
      'an unseen card (row 3, column 2), which turned out to be the ace of diamonds',
      'Ana: A♦, then an unseen card (1 in 5 to be its twin).',
    ],
    [
      'pt',
      'uma carta nova (linha 3, coluna 2), que era o ás de ouros',
      'Ana: A♦, e depois uma carta nova (probabilidade de 1 em 5 de ser o seu par).',
    ],
  ])('say that a lucky card was unseen, and what it was, in %s', (locale, shown, line) => {
    expect(lessonOf(...GAME, 7, 2, locale).slice(0, 2)).toEqual([shown, [line]]);
  });

  it('play a long line to the end', () => {
    const [, , best] = lessonOf('qa3', '0 11 6 11 1 0 2 11 2 1 10 1 2 6 4 5 11 9 0 9', 6, 2);
    expect(best.slice(4)).toEqual(['Rui: A♠ and K♥, 0 points.', 'Rui wins: 140–80.']);
  });
});

describe('over 100 games between forgetful players', () => {
  const bot = memoryBot({ recall: 5 });
  /** Both lines of each mistake, with the state that they start from. */
  const cases = range(100).flatMap((seed) => {
    let game = createGame({ seed });
    while (game.phase !== 'over') game = play(game, botMove(game, bot, { seed: 'bot' }));
    const states = [...replay(game)].filter(({ phase }) => phase !== 'review');
    return reviewOf(game, solver).lessons.flatMap(({ index, lines, position, bestPositions }) => [
      { state: states[index], line: lines[0], choices: [position], mistakes: 1 },
      { state: states[index], line: lines[1], choices: bestPositions, mistakes: 0 },
    ]);
  });

  /** Plays a line, and then an unseen card if it stops at one. */
  function follow({ state, line, choices }) {
    let game = state;
    for (const { positions, points } of line.turns) {
      game = positions.slice(game.revealed.length).reduce((next, at) => reveal(next, at), game);
      if (points !== null) game = endTurn(game);
      else
        game = reveal(
          game,
          (game === state ? choices : range(12)).find((at) => !observe(game).known[at]),
        );
    }
    return game;
  }

  it('there are lines of one turn, and of more than four', () => {
    expect(cases.map(({ line }) => line.turns.length)).toEqual(
      expect.arrayContaining([1, 2, 3, 4, 5]),
    );
  });

  it('each line replays in the engine with the players, cards, points and score that it names', () => {
    for (const each of cases) {
      const { state, line } = each;
      const game = follow(each);
      const named = line.turns.filter(({ points }) => points !== null);
      expect(game.turns.slice(state.turns.length)).toMatchObject(
        named.map(({ player, positions, points }) => ({ player, positions, points })),
      );
      for (const { cards, positions } of line.turns) {
        expect(cards).toEqual(positions.slice(0, cards.length).map((at) => game.board[at]));
      }
      expect(line.result?.scores ?? null).toEqual(game.phase === 'over' ? game.scores : null);
    }
  });

  it.each([
    ['en', /(\d+) of (\d+) with a twin/, /(\d+) in (\d+) to be its twin/],
    ['pt', /(\d+) de (\d+) com o par/, /(\d+) em (\d+) de ser o seu par/],
  ])('the odds in %s are what a count of the face-down cards gives', (locale, ...patterns) => {
    const met = new Set();
    for (const each of cases.filter(({ line }) => line.turns.at(-1).points === null)) {
      const { board, turns, revealed } = undo(follow(each));
      const seen = [...turns.flatMap(({ positions }) => positions), ...revealed];
      const unseen = range(12).filter((at) => !seen.includes(at));
      const wanted = (revealed.length > 0 ? revealed : seen).map((at) => board[at]);
      const twins = unseen.filter((at) => wanted.includes(board[at]));
      const sentence = sentencesOf(each.line, wordsIn(locale)).at(-1);
      const said = patterns[revealed.length].exec(sentence).slice(1).map(Number);
      expect(said).toEqual([twins.length, unseen.length]);
      met.add(`card ${revealed.length + 1}, ${twins.length > 0 ? 'some' : 'no'} twin`);
    }
    expect([...met]).toEqual(
      expect.arrayContaining(['card 1, some twin', 'card 2, some twin', 'card 2, no twin']),
    );
  });

  it('each line stops at an unseen card or at the end of the game, and nowhere else', () => {
    const phases = cases.map((each) => follow(each).phase);
    expect(new Set(phases)).toEqual(new Set(['second', 'review', 'over']));
  });

  it('a player who follows a line makes no mistake but the choice itself', () => {
    for (const each of cases) {
      const flips = solver
        .review(follow(each))
        .slice(2 * each.state.turns.length + each.state.revealed.length);
      const losses = flips.map(({ loss }) => (loss > 0 ? 1 : 0));
      expect(losses).toEqual(losses.map((_, at) => (at === 0 ? each.mistakes : 0)));
    }
  });

  it('a line is the same whatever the unseen cards turn out to be', () => {
    const rng = seededRng(1);
    for (const { state, line, choices } of cases) {
      const { known } = observe(state);
      const spare = state.rules.deck.filter((card) => !state.board.includes(card));
      const renamed = (card) =>
        known.includes(card) ? card : spare[state.board.indexOf(card) % spare.length];
      const unseen = shuffle(state.board.filter((_, at) => !known[at]).map(renamed), rng);
      const board = known.map((card) => card ?? unseen.pop());
      expect(lineFrom({ ...state, board }, choices, solver)).toEqual(line);
    }
  });
});

it('a last pair that nobody has seen is certain, and is not named', () => {
  let game = createGame({ seed: 1 });
  for (const card of [...new Set(game.board)].slice(0, 5)) {
    game = playTurn(game, game.board.indexOf(card), game.board.lastIndexOf(card));
  }
  expect(textOf(lineFrom(game, observe(game).legalMoves, solver))).toBe('1: 50, 150-150');
});
