import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GameError, restoreGame } from '../../src/index.js';
import { createTable, playCard, restoreTable, startRound } from '../../src/tricks/index.js';
import { anyRules, atLeast, statesOf } from '../support/arbitraries.js';
import { ANY_CARD, edited, pathsOf } from '../support/expectations.js';
import { anyTable } from '../support/rounds.js';
import { playedOn } from '../support/unseen.js';

it('a save changed at a random place is either refused or is a legal game', () => {
  const values = fc.oneof(
    fc.nat(12),
    fc.constantFrom(undefined, null, true, 'ck', 'e2', 'pair', 'none', 'first', 'over'),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const inValue = fc.tuple(fc.noBias(fc.nat()), values).map(([at, value]) => (game) => {
    const paths = pathsOf(game);
    return JSON.stringify(edited(game, paths[at % paths.length], value));
  });
  const inText = fc
    .tuple(fc.noBias(fc.nat()), fc.string({ maxLength: 1 }))
    .map(([at, put]) => (game) => {
      const text = JSON.stringify(game);
      return text.slice(0, at % text.length) + put + text.slice((at % text.length) + 1);
    });
  const met = new Set();
  fc.assert(
    fc.property(statesOf(anyRules), fc.oneof(inValue, inText), (game, damage) => {
      const text = damage(game);
      let restored;
      try {
        restored = restoreGame(text);
      } catch (error) {
        expect(error).toBeInstanceOf(GameError);
        expect(['invalid-save', 'unsupported-version']).toContain(error.code);
        expect(error.message).not.toMatch(ANY_CARD);
        met.add('refused');
        return;
      }
      // It can be reached by play, and it is the game that the text describes.
      expect(playedOn(restored)).toStrictEqual(restored);
      const { board, phase, player, scores } = JSON.parse(text);
      expect(restored).toMatchObject({ board, phase, player, scores });
      met.add('legal');
    }),
    atLeast(600),
  );
  expect(met).toEqual(new Set(['refused', 'legal']));
});

/** Deals each seat what it played and holds, and plays the same cards through the public calls. */
function playedAgain({ names, order, trump, hands, player, trick, tricks, stock }) {
  const plays = [...tricks.flatMap((each) => each.plays), ...trick];
  const playedBy = (seat) => plays.filter((play) => play.player === seat).map((play) => play.card);
  const options = {
    hands: hands.map((hand, seat) => [...playedBy(seat), ...hand]),
    leader: plays[0]?.player ?? player,
    trump,
    follow: 'never',
  };
  const waiting = createTable({ names, order });
  // This throws unless the stock fits the hands.
  startRound(waiting, { ...options, stock });
  return plays.map((play) => play.card).reduce(playCard, startRound(waiting, options));
}

it('a table changed at a random place is either refused or is a legal table', () => {
  const values = fc.oneof(
    fc.nat(6),
    fc.constantFrom(undefined, null, 'ck', 'e2', 'o', 'waiting', 'playing', 'review', 'never'),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const met = new Set();
  fc.assert(
    fc.property(anyTable, fc.noBias(fc.nat()), values, (table, at, value) => {
      const paths = pathsOf(table);
      let restored;
      try {
        restored = restoreTable(JSON.stringify(edited(table, paths[at % paths.length], value)));
      } catch (error) {
        expect(['invalid-save', 'unsupported-version']).toContain(error.code);
        expect(error.message).not.toMatch(ANY_CARD);
        met.add('refused');
        return;
      }
      const { phase, hands, player, trick, tricks, tricksWon } = restored;
      if (phase === 'waiting') expect([...hands.flat(), ...trick, ...tricks]).toEqual([]);
      else
        expect(playedAgain(restored)).toMatchObject({
          phase,
          hands,
          player,
          trick,
          tricks,
          tricksWon,
        });
      met.add('legal');
    }),
    atLeast(600),
  );
  expect(met).toEqual(new Set(['refused', 'legal']));
});
