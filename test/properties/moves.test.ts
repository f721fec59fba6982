// Any run of moves, legal or not, is tried on the engine and on the plain model beside this file.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canReveal } from '../../src/index.js';
import { atLeast, RULE_SETS } from '../support/arbitraries.js';
import { attemptsUnder } from '../support/attempts.js';
import { reused } from '../support/reuse.js';

describe.each(RULE_SETS)('under %s', (_, ruleSets) => {
  const runs = reused(attemptsUnder(ruleSets));
  const forEachAttempt = (check) =>
    fc.assert(
      fc.property(runs, (attempts) => attempts.forEach(check)),
      atLeast(100),
    );

  it('each player has the points that the model gives, after every kind of turn', () => {
    const kinds = new Set();
    forEachAttempt(({ after, model }) => {
      expect(after.scores).toEqual(model.scores);
      kinds.add(after.turns.at(-1)?.kind).add(after.skips && 'skip');
    });
    expect([...kinds]).toEqual(expect.arrayContaining(['pair', 'suit', 'rank', 'none', 'skip']));
  });

  it('the cards turn, and the turn passes, when the model says', () => {
    forEachAttempt(({ after, model }) => {
      expect([after.player, after.revealed, after.phase === 'over']).toEqual([
        model.player,
        model.up,
        model.over,
      ]);
    });
  });

  it('a move is refused exactly when it is illegal, with the code for its cause', () => {
    const codes = new Set();
    forEachAttempt(({ refusal, model }) => {
      expect(refusal).toBe(model.refusal);
      codes.add(refusal);
    });
    const ofPhase = ['game-over', 'turn-complete', 'turn-incomplete'];
    const ofPosition = ['invalid-position', 'already-revealed', 'already-matched'];
    expect(codes).toEqual(new Set([undefined, ...ofPhase, ...ofPosition]));
  });

  it('canReveal foretells whether a card will be refused', () => {
    forEachAttempt(({ before, move, model }) => {
      if (typeof move === 'number') expect(canReveal(before, move)).toBe(!model.refusal);
    });
  });
});
