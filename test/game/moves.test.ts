import { describe, expect, it } from 'vitest';
import { canReveal, endTurn, legalMoves, playTurn, result, reveal } from '../../src/index.js';
import { expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase, play, range } from '../support/games.js';

describe('a turn', () => {
  it('shows one card, then another, and waits with nothing scored', () => {
    expect(flip(fresh(), 1)).toEqual({ ...fresh(), phase: 'second', revealed: [1] });
    expect(flip(fresh(), 1, 0)).toEqual({ ...fresh(), phase: 'review', revealed: [1, 0] });
  });

  it.each([
    ['keeps a pair face up and awards 50', 1, 'pair', 50, [1, 0]],
    ['turns two cards of one suit face down again and awards 30', 2, 'suit', 30, []],
    ['turns two cards of one rank face down again and awards 20', 4, 'rank', 20, []],
    ['turns any other two cards face down again and awards nothing', 6, 'none', 0, []],
  ])('%s, then passes to the other player', (_, other, kind, points, matched) => {
    expect(playTurn(fresh(), other, 0)).toStrictEqual({
      ...fresh(),
      player: 1,
      matched,
      scores: [points, 0],
      turns: [{ player: 0, positions: [other, 0], kind, points }],
    });
  });

  it('scores a near miss again, for either player', () => {
    expect(play(fresh(), 0, 2, 0, 2, 2, 0).scores).toEqual([60, 30]);
  });

  it('with extraTurnOnMatch, lets the finder of a pair go again at no cost', () => {
    const rules = { extraTurnOnMatch: true, turnsPerPlayer: 1 };
    expect(play(fresh(rules), 0, 1, 2, 3)).toMatchObject({ phase: 'first', player: 0 });
    expect(play(fresh(rules), 0, 1, 2, 4)).toMatchObject({ phase: 'first', player: 1 });
    expect(play(fresh(rules), 0, 1, 2, 4, 2, 4)).toMatchObject({ phase: 'over', player: 1 });
  });

  it('gives equal results when played twice from one state', () => {
    const { review } = inEachPhase();
    expect(endTurn(review)).toEqual(endTurn(review));
    expect(review).toEqual(inEachPhase().review);
  });
});

describe('a position', () => {
  it('is an index, or a row and a column', () => {
    for (const index of range(12)) {
      const position = { row: Math.floor(index / 3), column: index % 3 };
      expect(reveal(fresh(), position).revealed).toEqual([index]);
    }
  });

  it.each([12, -1, 1.5, NaN, null, undefined, '3'])('%j is not on the board', (position) => {
    expectRefusal(() => reveal(fresh(), position), 'invalid-position', '0 to 11', 'row, column');
    expect(canReveal(fresh(), position)).toBe(false);
  });

  it.each([
    [{ row: 9, column: 0 }, 'position.row must be a whole number from 0 to 3; got 9'],
    [{ row: 4, column: 0 }, 'position.row'],
    [{ row: -1, column: 0 }, 'position.row'],
    [{ row: '0', column: '0' }, 'position.row'],
    [{ row: 0, column: 3 }, 'position.column must be a whole number from 0 to 2; got 3'],
    [{ row: 1, column: -1 }, 'position.column'],
    [{ row: 0, col: 0 }, /position.column.*got undefined/],
  ])('%j is refused for its row or its column', (position, part) => {
    expectRefusal(() => reveal(fresh(), position), 'invalid-position', part);
    expect(canReveal(fresh(), position)).toBe(false);
  });

  it.each([-0, { row: -0, column: -0 }])('is never stored as a negative zero: %j', (position) => {
    expect(reveal(fresh(), position).revealed).toStrictEqual([0]);
  });

  it('that came as a string is called one', () => {
    expectRefusal(() => reveal(fresh(), '3'), 'invalid-position', 'the string "3"');
  });
});

describe('an illegal move', () => {
  const { first, second, review, over } = inEachPhase();

  it.each([
    ['the same card twice', second, 4, 'already-revealed'],
    ['a found pair, first', first, 10, 'already-matched'],
    ['a found pair, second', second, 11, 'already-matched'],
    ['a third card', review, 1, 'turn-complete'],
    ['a third card, whatever its position', review, 99, 'turn-complete'],
    ['a card after the end, whatever its position', over, 99, 'game-over'],
  ])('is refused: %s', (_, game, position, code) => {
    expectRefusal(() => reveal(game, position), code);
    expect(canReveal(game, position)).toBe(false);
  });

  it('is refused: ending a turn early, twice, or after the end', () => {
    expectRefusal(() => endTurn(second), 'turn-incomplete', 'two cards are up');
    expectRefusal(() => endTurn(endTurn(review)), 'turn-incomplete', 'call reveal');
    expectRefusal(() => endTurn(over), 'game-over');
  });

  it('is told what to do instead', () => {
    expectRefusal(() => reveal(review, 1), 'turn-complete', 'endTurn');
    expectRefusal(() => reveal(over, 1), 'game-over', 'start a new one');
  });

  it('is refused in playTurn too', () => {
    expectRefusal(() => playTurn(first, 3, 3), 'already-revealed', 'position 3');
    expectRefusal(() => playTurn(second, 0, 1), 'turn-complete');
  });

  it('is left out of legalMoves', () => {
    expect(legalMoves(first)).toEqual(range(10));
    expect(legalMoves(second)).toEqual([0, 1, 2, 3, 5, 6, 7, 8, 9]);
    expect(legalMoves(review)).toEqual([]);
    expect(legalMoves(play(fresh({ turnsPerPlayer: 1 }), 0, 6, 0, 6))).toEqual([]);
    expect(canReveal(first, 0)).toBe(true);
  });
});

describe('the end', () => {
  const misses = (count) => range(count).flatMap(() => [0, 6]);

  it('comes after the tenth turn, with pairs still hidden and the last player still named', () => {
    expect(result(flip(fresh(), ...misses(10)))).toBeNull();
    expect(play(fresh(), ...misses(10))).toMatchObject({ phase: 'over', player: 1 });
  });

  it('is a draw on equal top scores', () => {
    expect(result(play(fresh(), ...range(12)))).toStrictEqual({
      winner: null,
      leaders: [0, 1],
      scores: [150, 150],
      reason: 'board-cleared',
    });
  });

  it('waits for a clear board when there is no turn limit', () => {
    const game = play(fresh({ turnsPerPlayer: null }), ...misses(50));
    expect(result(game)).toBeNull();
    expect(result(play(game, ...range(12))).reason).toBe('board-cleared');
  });
});
