import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GameError, restoreGame } from '../../src/index.js';
import { createTable, playCard, restoreTable, startRound } from '../../src/tricks/index.js';
import { anyRules, statesOf } from '../support/arbitraries.js';
import { forAny } from '../support/cases.js';
import { ANY_CARD, edited, pathsOf } from '../support/expectations.js';
import { fresh } from '../support/games.js';
import { anyTable } from '../support/rounds.js';
import { playedOn } from '../support/unseen.js';

const SEARCH = { cases: ['refused', 'legal'], runs: 600 };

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
  const saves = fc.tuple(statesOf(anyRules), fc.oneof(inValue, inText));
  const examples = [0, 1].map((player) => [fresh(), (game) => JSON.stringify({ ...game, player })]);
  return forAny(saves, { ...SEARCH, examples }, ([game, damage], meet) => {
    const text = damage(game);
    let restored;
    try {
      restored = restoreGame(text);
    } catch (error) {
      expect(error).toBeInstanceOf(GameError);
      expect(['invalid-save', 'unsupported-version']).toContain(error.code);
      expect(error.message).not.toMatch(ANY_CARD);
      meet('refused');
      return;
    }
    // It can be reached by play, and it is the game that the text describes.
    expect(playedOn(restored)).toStrictEqual(restored);
    const { board, phase, player, scores } = JSON.parse(text);
    expect(restored).toMatchObject({ board, phase, player, scores });
    meet('legal');
  });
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
  const tables = fc.tuple(anyTable, fc.noBias(fc.nat()), values);
  const start = createTable({ names: ['Ana', 'Rui'] });
  const examples = ['Eva', 5].map((name) => [start, pathsOf(start).indexOf('names.0'), name]);
  return forAny(tables, { ...SEARCH, examples }, ([table, at, value], meet) => {
    const paths = pathsOf(table);
    let restored;
    try {
      restored = restoreTable(JSON.stringify(edited(table, paths[at % paths.length], value)));
    } catch (error) {
      expect(['invalid-save', 'unsupported-version']).toContain(error.code);
      expect(error.message).not.toMatch(ANY_CARD);
      meet('refused');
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
    meet('legal');
  });
});
