import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replay, restoreGame, undo, view } from '../../src/index.js';
import { anyRules, historiesOf, statesOf } from '../support/arbitraries.js';
import { withoutEmpties } from '../support/expectations.js';

it('any reachable state survives JSON and restoreGame, also without its nulls and empty lists', () => {
  fc.assert(
    fc.property(statesOf(anyRules), (game) => {
      expect(restoreGame(JSON.stringify(game))).toStrictEqual(game);
      expect(restoreGame(withoutEmpties(game))).toStrictEqual(game);
    }),
  );
});

it('the version is 3 with firstPlayer or sharedFaces, else 2 with skips or faces, else 1', () => {
  fc.assert(
    fc.property(statesOf(anyRules), (game) => {
      const has = (...fields) => fields.some((field) => field in game);
      expect(game.version).toBe(
        has('firstPlayer', 'sharedFaces') ? 3 : has('skips', 'faces') ? 2 : 1,
      );
    }),
  );
});

it('replay goes through the states that were played, and ends in the game it was given', () => {
  fc.assert(
    fc.property(historiesOf(anyRules), fc.nat(), (states, at) => {
      const played = states.slice(0, 1 + (at % states.length));
      expect(JSON.stringify([...replay(played.at(-1))])).toBe(JSON.stringify(played));
      expect(played.map((game) => view(game).step)).toEqual([...played.keys()]);
    }),
  );
});

it('undo steps back through exactly those states', () => {
  fc.assert(
    fc.property(historiesOf(anyRules), (states) => {
      let game = states.at(-1);
      for (const expected of states.slice(0, -1).reverse()) {
        game = undo(game);
        expect(JSON.stringify(game)).toBe(JSON.stringify(expected));
      }
    }),
  );
});
