import { describe, expect, it } from 'vitest';
import { replay, result, skipTurn } from '../../src/index.js';
import { historiesOf, RULE_SETS, STANDARD, withRules } from '../support/arbitraries.js';
import { forAny } from '../support/cases.js';
import { fresh, inEachPhase, range } from '../support/games.js';

// One game is won on a clear board. In the other, every turn is skipped.
const examples = [inEachPhase().over, range(10).reduce(skipTurn, fresh())].map((game) => [
  STANDARD,
  [...replay(game)],
]);

describe.each(RULE_SETS)('under %s', (_, ruleSets) => {
  const forAnyGame = (cases, check) =>
    forAny(withRules(ruleSets, historiesOf), { examples, cases }, check);

  it('the game ends after ten turns (or as many as the rules give) or when the board is cleared, never earlier or later', () =>
    forAnyGame(['ended by a skip'], ([rules, states], meet) => {
      const { board } = states[0];
      const limit = rules.turnsPerPlayer === null ? Infinity : rules.players * rules.turnsPerPlayer;
      let [used, found] = [0, 0];
      for (const [step, game] of states.entries()) {
        const wasSkipped =
          step > 0 && game.revealed.length === 0 && states[step - 1].phase !== 'review';
        if (wasSkipped) used++;
        if (wasSkipped && game.phase === 'over') meet('ended by a skip');
        expect(game.phase === 'over').toBe(used === limit || found === board.length);
        expect(result(game) !== null).toBe(game.phase === 'over');
        if (game.phase !== 'review') continue;
        const isPair = board[game.revealed[0]] === board[game.revealed[1]];
        if (isPair) found += 2;
        if (!(isPair && rules.extraTurnOnMatch)) used++;
      }
    }));

  it('the result names whoever has most points, and why the game ended', () =>
    forAnyGame(['board-cleared', 'turns-exhausted', 'draw', 'win'], ([, states], meet) => {
      const { board, scores } = states.at(-1);
      const pairs = states.filter(({ revealed: [a, b] }) => b >= 0 && board[a] === board[b]);
      const leaders = [...scores.keys()].filter((at) => scores.every((s) => s <= scores[at]));
      const winner = leaders.length > 1 ? null : leaders[0];
      const reason = 2 * pairs.length === board.length ? 'board-cleared' : 'turns-exhausted';
      expect(result(states.at(-1))).toStrictEqual({ winner, leaders, scores, reason });
      meet(reason);
      meet(winner === null ? 'draw' : 'win');
    }));
});
