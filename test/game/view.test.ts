import { describe, expect, it } from 'vitest';
import { createGame, DEFAULT_RULES, observe, result, view } from '../../src/index.js';
import { flip, fresh, inEachPhase, play, range } from '../support/games.js';

const { first, second, review, over } = inEachPhase();

const STANDING = {
  rules: DEFAULT_RULES,
  phase: 'second',
  player: 0,
  scores: [50, 30],
  revealed: [4],
  matched: [10, 11],
  legalMoves: [0, 1, 2, 3, 5, 6, 7, 8, 9],
  turnsLeft: 8,
  step: 7,
};

describe('view', () => {
  it('shows what is face up now, and not what was shown before', () => {
    const up = { 4: ['revealed', 'pk'], 10: ['matched', 'pq'], 11: ['matched', 'pq'] };
    const cells = range(4).flatMap((row) =>
      range(3).map((column) => {
        const [state, card] = up[3 * row + column] ?? ['hidden', null];
        return { position: 3 * row + column, row, column, state, card };
      }),
    );
    expect(view(second)).toStrictEqual({
      ...STANDING,
      cells,
      pending: null,
      result: null,
      turnsPlayed: 2,
      last: { player: 1, positions: [0, 2], kind: 'suit', points: 30, skipped: false },
    });
  });

  it('tells in review what endTurn will award', () => {
    expect(view(review).pending).toStrictEqual({ kind: 'rank', points: 20 });
    expect(view(flip(fresh(), 0, 1)).cells[0].state).toBe('revealed');
  });

  it('has the result once the game is over, and still hides what was never found', () => {
    const game = play(fresh({ turnsPerPlayer: 1 }), 0, 1, 2, 4);
    expect(view(game).result).toEqual(result(game));
    expect(view(game).cells.map((cell) => cell.card)).toEqual([
      'ck',
      'ck',
      ...Array(10).fill(null),
    ]);
  });

  it('counts the turns left, this one included', () => {
    expect([fresh(), first, review, over].map((game) => view(game).turnsLeft)).toEqual([
      10, 8, 8, 0,
    ]);
    expect(view(play(fresh({ extraTurnOnMatch: true }), 0, 1, 2, 4)).turnsLeft).toBe(9);
  });

  it('has no count of turns without a limit, until the game is over', () => {
    const game = createGame({ rows: 1, columns: 2, turnsPerPlayer: null });
    expect(view(game).turnsLeft).toBeNull();
    expect(view(play(game, 0, 1)).turnsLeft).toBe(0);
  });
});

describe('observe', () => {
  it('knows every card shown so far, and no other', () => {
    const known = ['ck', null, 'cq', null, 'pk', null, null, null, null, null, 'pq', 'pq'];
    expect(observe(second)).toStrictEqual({ ...STANDING, known, turns: second.turns });
  });
});
