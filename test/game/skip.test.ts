import { describe, expect, it } from 'vitest';
import { botMove, memoryBot } from '../../src/bots/index.js';
import { observe, replay, result, skipTurn, undo, view } from '../../src/index.js';
import { expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase, play } from '../support/games.js';

const { first, second, review, over } = inEachPhase();

describe('a skip', () => {
  it.each([
    ['before any card', first, []],
    ['with one card up', second, [4]],
  ])('%s scores nothing, and passes to the next player', (_, game, revealed) => {
    const skips = [{ player: 0, after: 2, revealed }];
    expect(skipTurn(game)).toStrictEqual({ ...first, version: 2, player: 1, skips });
  });

  it('uses up a turn and is one step, even when a pair would give another go', () => {
    const game = skipTurn(play(fresh({ extraTurnOnMatch: true }), 0, 1));
    expect(view(game)).toMatchObject({ player: 1, turnsLeft: 9, turnsPlayed: 2, step: 4 });
  });

  it('can end the game, which then names who skipped', () => {
    const game = skipTurn(play(fresh({ turnsPerPlayer: 1 }), 0, 2));
    expect(game).toMatchObject({ phase: 'over', player: 1 });
    expect(result(game)).toMatchObject({ winner: 0, reason: 'turns-exhausted' });
  });

  it('leaves the card that was up hidden, but known to the bots', () => {
    const game = skipTurn(flip(fresh(), 4));
    expect(view(game).cells[4].card).toBeNull();
    expect(observe(game)).toMatchObject({
      known: Array(12).fill(null).with(4, 'pk'),
      skips: game.skips,
    });
    expect(botMove(flip(game, 5), memoryBot({ recall: 2 }))).toBe(4);
  });

  it('is one state of a replay, and one undo', () => {
    expect([...replay(skipTurn(second))].slice(-2)).toStrictEqual([second, skipTurn(second)]);
    expect(JSON.stringify(undo(skipTurn(second)))).toBe(JSON.stringify(second));
  });

  it('is refused with two cards up, and after the end', () => {
    expectRefusal(() => skipTurn(review), 'turn-complete', 'endTurn');
    expectRefusal(() => skipTurn(over), 'game-over');
  });
});
