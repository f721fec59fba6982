import fc from 'fast-check';
import { endTurn, GameError, reveal, skipTurn } from '../../src/index.js';
import { Model } from '../properties/model.js';
import { dealsOf, STANDARD, withRules } from './arbitraries.js';
import { fresh } from './games.js';

/** Each of these chooses a move for a model: a position, `'endTurn'` or `'skipTurn'`. */
const choosers = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -1, max: 13 }).map((at) => () => at) },
  {
    weight: 4,
    arbitrary: fc.nat(35).map(
      (at) =>
        ({ table }) =>
          at % table.length,
    ),
  },
  {
    weight: 4,
    arbitrary: fc.constant(({ table, up: [up] }) =>
      table.findIndex((card, at) => at !== up && card === table[up]),
    ),
  },
  { weight: 4, arbitrary: fc.constant(() => 'endTurn') },
  // A skip is kept rare, or few games would get far.
  { weight: 1, arbitrary: fc.constant(() => 'skipTurn') },
);

function attempt(game, move) {
  try {
    return {
      after: typeof move === 'number' ? reveal(game, move) : { endTurn, skipTurn }[move](game),
    };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { after: game, refusal: error.code };
  }
}

/** For each move of a run: the game `before` and `after`, any `refusal`, and what the `model` says. */
function attemptsOf([rules, deal], script) {
  const model = new Model(rules, deal.board);
  let game = deal;
  return script.map((choose) => {
    const [before, move] = [game, choose(model)];
    const refusal = typeof move === 'number' ? model.reveal(move) : model[move]();
    const outcome = attempt(before, move);
    game = outcome.after;
    const { scores, player, up, over } = model;
    return {
      before,
      move,
      ...outcome,
      model: { scores: [...scores], up: [...up], player, over, refusal },
    };
  });
}

export const attemptsUnder = (ruleSets) =>
  fc
    .tuple(withRules(ruleSets, dealsOf), fc.array(choosers, { maxLength: 150, size: 'max' }))
    .map((run) => attemptsOf(...run));

const EVERY_KIND = [
  [0, 2, 'endTurn'],
  [0, 4, 'endTurn'],
  [0, 6, 'endTurn'],
  // A pair, with a wrong move at each step.
  [-1, 'endTurn', 0, 0, 1, 2, 'endTurn', 0],
  // The last six turns, and one too many.
  Array(7).fill('skipTurn'),
];

/** A run of the standard game that has every kind of turn, and every refusal. */
export const examples = [
  attemptsOf(
    [STANDARD, fresh()],
    EVERY_KIND.flat().map((move) => () => move),
  ),
];
