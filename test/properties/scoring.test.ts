import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canReveal, endTurn, reveal, scoreCards, skipTurn } from '../../src/index.js';
import { atLeast, dealsOf, RULE_SETS, STANDARD, withRules } from '../support/arbitraries.js';
import { expectRefusal } from '../support/expectations.js';
import { judge, Model } from './model.js';

const twoCards = STANDARD.deck.flatMap((a) => STANDARD.deck.map((b) => [a, b]));

it('scoring is right in number: of 256 ways to show two cards, 16 earn 50, 48 earn 30 and 48 earn 20', () => {
  const earned = twoCards.map(([a, b]) => scoreCards(a, b).points);
  const counts = [50, 30, 20, 0].map((points) => earned.filter((got) => got === points).length);
  expect(counts).toEqual([16, 48, 48, 144]);
});

/** Makes a move on both sides, and compares the refusal or what it leads to. */
function step(model, real, refusal, move) {
  if (refusal) expectRefusal(move, refusal);
  else real.game = move();
  real.met.add(refusal ?? real.game.turns.at(-1)?.kind);
  if (real.game.skips) real.met.add('skip');
  const { scores, player, revealed, phase } = real.game;
  expect([scores, player, revealed]).toEqual([model.scores, model.player, model.up]);
  expect(phase === 'over').toBe(model.over);
}

function show(model, real, position) {
  const refusal = model.reveal(position);
  expect(canReveal(real.game, position)).toBe(!refusal);
  step(model, real, refusal, () => reveal(real.game, position));
}

const command = (name, run) => ({ check: () => true, run, toString: () => name });
const commands = fc.commands(
  [
    fc.integer({ min: -1, max: 13 }).map((at) => command(`reveal ${at}`, (m, r) => show(m, r, at))),
    fc.constant(
      command('reveal a twin', (model, real) => {
        const [up] = model.up;
        const twin = model.table.findIndex((card, at) => at !== up && card === model.table[up]);
        show(model, real, twin);
      }),
    ),
    fc
      .nat(35)
      .map((at) => command(`reveal ${at} round`, (m, r) => show(m, r, at % m.table.length))),
    fc.constant(command('endTurn', (m, r) => step(m, r, m.endTurn(), () => endTurn(r.game)))),
    // A skip is kept rare, or few games would get far.
    fc
      .nat(3)
      .map((n) =>
        command(
          `skipTurn ${n}`,
          (m, r) => n === 1 && step(m, r, m.skipTurn(), () => skipTurn(r.game)),
        ),
      ),
  ],
  { maxCommands: 150, size: 'max' },
);

describe.each(RULE_SETS)('under %s', (_, ruleSets) => {
  it('scoring is right for any two of the 16 cards', () => {
    fc.assert(
      fc.property(ruleSets, ({ options, rules }) => {
        expect(twoCards.map(([a, b]) => scoreCards(a, b, options.points))).toEqual(
          twoCards.map(([a, b]) => judge(a, b, rules.points)),
        );
      }),
    );
  });

  it('scoring is right as a game runs, against a model, with illegal moves mixed in', () => {
    const met = new Set();
    fc.assert(
      fc.property(withRules(ruleSets, dealsOf), commands, ([rules, game], moves) => {
        fc.modelRun(() => ({ model: new Model(rules, game.board), real: { game, met } }), moves);
      }),
      atLeast(100),
    );
    const kinds = ['pair', 'suit', 'rank', 'none', 'skip'];
    const inPhase = ['game-over', 'turn-complete', 'turn-incomplete'];
    const inPosition = ['invalid-position', 'already-revealed', 'already-matched'];
    expect([...met]).toEqual(expect.arrayContaining([...kinds, ...inPhase, ...inPosition]));
  });
});
