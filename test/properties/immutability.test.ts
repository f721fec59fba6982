import fc from 'fast-check';
import { expect, it } from 'vitest';
import { reactive } from 'vue';
import * as engine from '../../src/index.js';
import { anyRules, statesOf } from '../support/arbitraries.js';
import { copyOf, expectFrozenJson, partsOf } from '../support/expectations.js';

const { endTurn, legalMoves, observe, playTurn, replay, restoreGame, result, reveal, undo, view } =
  engine;

/** What every function that applies to the state answers. */
function answersFor(game) {
  const [a, b] = legalMoves(game);
  return [
    view(game),
    observe(game),
    result(game),
    undo(game),
    restoreGame(game),
    [...replay(game)].at(-1),
    a === undefined ? null : reveal(game, a),
    game.phase === 'first' ? playTurn(game, a, b) : null,
    game.phase === 'review' ? endTurn(game) : null,
  ];
}

it('every state and answer is deeply frozen JSON', () => {
  fc.assert(
    fc.property(statesOf(anyRules), (game) => {
      for (const answer of [game, ...answersFor(game)]) expectFrozenJson(answer);
    }),
  );
});

it('no call changes or freezes its input, and any equal copy gets equal answers', () => {
  const copiers = fc.constantFrom(copyOf, structuredClone, (game) => reactive(copyOf(game)));
  fc.assert(
    fc.property(statesOf(anyRules), copiers, (game, copier) => {
      const copy = copier(game);
      expect(JSON.stringify(answersFor(copy))).toBe(JSON.stringify(answersFor(game)));
      expect(JSON.stringify(copy)).toBe(JSON.stringify(game));
      expect(partsOf(copy).filter(Object.isFrozen)).toEqual([]);
    }),
  );
});
