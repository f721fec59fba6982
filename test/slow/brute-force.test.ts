import { describe, it } from 'vitest';
import { createSolver } from '../../src/solver/index.js';
import { expectAgreesWithBruteForce } from './brute-force.js';
import { deckOf } from '../support/games.js';

const PAIRS_ONLY = { deck: ['c2', 'c3', 'o2'], columns: 3, points: { pair: 1, suit: 0, rank: 0 } };

describe.each(['win', 'margin'])('playing for %s', (objective) => {
  const solver = createSolver({ objective });

  it.each([
    [
      'two suits and two ranks',
      { deck: deckOf(['c', 'o'], ['a', 'k']), columns: 2, turnsPerPlayer: 2 },
    ],
    [
      'a rank worth more than a pair',
      {
        deck: deckOf(['c', 'o'], ['a', 'k', 'q']),
        columns: 2,
        turnsPerPlayer: 2,
        points: { rank: 70 },
      },
    ],
    [
      'an extra turn on a match',
      {
        deck: deckOf(['c', 'o'], ['a', 'k']),
        columns: 3,
        turnsPerPlayer: 1,
        extraTurnOnMatch: true,
      },
    ],
    ['a deck of one rank', { deck: deckOf(['c', 'o', 'p'], ['a']), columns: 3, turnsPerPlayer: 2 }],
    ['pairs alone, with a turn limit', { ...PAIRS_ONLY, turnsPerPlayer: 3 }],
    ['pairs alone, with no limit', { ...PAIRS_ONLY, turnsPerPlayer: null }],
    ['the classic rules', { ...PAIRS_ONLY, turnsPerPlayer: null, extraTurnOnMatch: true }],
  ])(
    'the solver agrees with a brute force over all deals, in every phase and after skips: %s',
    (_, rules) => expectAgreesWithBruteForce(solver, { ...rules, rows: 2 }, objective),
  );
});
