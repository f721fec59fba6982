// Any run of moves, legal or not, is tried on the engine and on the plain model beside this file.
import { describe, expect, it } from 'vitest';
import { canReveal } from '../../src/index.js';
import { RULE_SETS } from '../support/arbitraries.js';
import { attemptsUnder, examples } from '../support/attempts.js';
import { forAny } from '../support/cases.js';
import { reused } from '../support/reuse.js';

const KINDS = ['pair', 'suit', 'rank', 'none', 'skip'];
const OF_PHASE = ['game-over', 'turn-complete', 'turn-incomplete'];
const OF_POSITION = ['invalid-position', 'already-revealed', 'already-matched'];

describe.each(RULE_SETS)('under %s', (_, ruleSets) => {
  const runs = reused(attemptsUnder(ruleSets));
  const forEachAttempt = (check, cases) =>
    forAny(runs, { examples, cases }, (attempts, meet) => {
      for (const attempt of attempts) check(attempt, meet);
    });

  it('each player has the points that the model gives, after every kind of turn', () =>
    forEachAttempt(({ after, model }, meet) => {
      expect(after.scores).toEqual(model.scores);
      meet(after.turns.at(-1)?.kind);
      if (after.skips) meet('skip');
    }, KINDS));

  it('the cards turn, and the turn passes, when the model says', () =>
    forEachAttempt(({ after, model }) => {
      expect([after.player, after.revealed, after.phase === 'over']).toEqual([
        model.player,
        model.up,
        model.over,
      ]);
    }));

  it('a move is refused exactly when it is illegal, with the code for its cause', () =>
    forEachAttempt(
      ({ refusal, model }, meet) => {
        expect(refusal).toBe(model.refusal);
        meet(refusal ?? 'legal');
      },
      ['legal', ...OF_PHASE, ...OF_POSITION],
    ));

  it('canReveal foretells whether a card will be refused', () =>
    forEachAttempt(({ before, move, model }) => {
      if (typeof move === 'number') expect(canReveal(before, move)).toBe(!model.refusal);
    }));
});
