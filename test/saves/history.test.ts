import { describe, expect, it } from 'vitest';
import { replay, undo } from '../../src/index.js';
import { edited, expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase, play } from '../support/games.js';

describe('replay', () => {
  it('gives the deal, then the state after each move, as often as it is gone through', () => {
    const states = replay(flip(fresh(), 0, 2, 5));
    const expected = [
      fresh(),
      flip(fresh(), 0),
      flip(fresh(), 0, 2),
      play(fresh(), 0, 2),
      flip(fresh(), 0, 2, 5),
    ];
    expect([...states]).toEqual(expected);
    expect([...states]).toEqual(expected);
  });

  it('is lazy: it does not reach a bad turn until asked to', () => {
    const states = replay(edited(inEachPhase().first, 'turns.1.positions.0', 10));
    const [deal] = states;
    expect(deal).toEqual(fresh());
    expectRefusal(() => [...states], 'already-matched');
  });
});

describe('undo', () => {
  it('leaves a fresh deal a fresh deal', () => {
    expect(undo(fresh())).toEqual(fresh());
  });

  it('takes back the points and the pair of the last turn, and reopens the game', () => {
    expect(undo(inEachPhase().over)).toMatchObject({
      phase: 'review',
      player: 0,
      revealed: [8, 9],
      matched: [10, 11, 0, 1, 2, 3, 4, 5, 6, 7],
      scores: [150, 130],
    });
  });
});
