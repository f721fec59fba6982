import { freeze, produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { randomBot } from '../../src/bots/index.js';
import {
  createConcentration,
  observe,
  playTurn,
  replay,
  restoreGame,
  reveal,
  skipTurn,
  undo,
  view,
} from '../../src/index.js';
import { par } from '../../src/solver/index.js';
import { createTable, playCard, startRound, tableView } from '../../src/tricks/index.js';
import { copyOf, edited, expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { fresh, inEachPhase } from '../support/games.js';
import { tableInEachPhase } from '../support/tables.js';

const { first } = inEachPhase();
/** Parsed JSON, as Immer holds it once a store has loaded it. */
const loaded = (state) => freeze(copyOf(state), true);

describe('JSON that a store has frozen', () => {
  it.each([
    ['scores', ['30', '0']],
    ['matched', ['0', '2']],
    ['turns', [null]],
  ])('is refused as a game or an observation when %s is %j', (field, value) => {
    const game = loaded({ ...first, [field]: value });
    const observation = loaded({ ...observe(first), [field]: value });
    expectRefusal(() => playTurn(game, 0, 1), 'invalid-state', field);
    expectRefusal(() => view(game), 'invalid-state', field);
    expectRefusal(() => randomBot()(observation, Math.random), 'invalid-state', field);
  });

  it('is refused as a table when its totals are text', () => {
    const table = loaded({ ...createTable({ names: ['Ana', 'Rui'] }), totals: ['20', '20'] });
    expectRefusal(() => startRound(table, { hands: [['ck'], ['c7']] }), 'invalid-state', 'totals');
  });

  it("is refused when a skip's empty list was dropped, which restoreGame mends", () => {
    const game = loaded(edited(skipTurn(first), 'skips.0.revealed', undefined));
    expectRefusal(() => view(game), 'invalid-state', 'skips');
    expect(restoreGame(game)).toStrictEqual(skipTurn(first));
  });

  it('gives deeply frozen answers when only its top is frozen', () => {
    expectFrozenJson(view(Object.freeze(copyOf(first))));
    expectFrozenJson(tableView(Object.freeze(copyOf(tableInEachPhase().playing)), 0));
  });

  it('loses a seed that was added to its rules', () => {
    expect(view(loaded(edited(first, 'rules.seed', 7)))).toStrictEqual(view(first));
  });
});

describe('a state of ours that was edited', () => {
  it('inside Immer is refused if the edit breaks its types', () => {
    const withText = produce(fresh(), (draft) => void (draft.scores[0] = '10'));
    const withNull = produce(first, (draft) => void draft.turns.push(null));
    expectRefusal(() => playTurn(withText, 0, 2), 'invalid-state', 'scores[0]');
    expectRefusal(() => observe(withNull), 'invalid-state', 'turns[2]');
  });

  it('plays with its new scores, while undo, replay and restoreGame go by the moves', () => {
    const game = produce(first, (draft) => void (draft.scores[0] = 7));
    expect(playTurn(game, 0, 2).scores).toEqual([37, 30]);
    expect(undo(reveal(game, 0))).toStrictEqual(first);
    expect([...replay(game)].at(-1)).toStrictEqual(first);
    expectRefusal(() => restoreGame(game), 'invalid-save', 'scores');
  });

  it('with a frozen spread is copied, and the array that it was given stays open', () => {
    const scores = [5, 0];
    const next = reveal(Object.freeze({ ...first, scores }), 0);
    scores[0] = 9;
    expectFrozenJson(next);
    expect(next.scores).toEqual([5, 0]);
  });

  it('to have no deck has no par', () => {
    const seen = observe(createConcentration({ faces: ['a', 'b'], players: 1 }));
    expectRefusal(() => par(edited(seen, 'rules.deck', [])), 'invalid-state');
  });
});

describe('the very object that the library returned', () => {
  const { playing } = tableInEachPhase();

  it('is used as it is, and an equal object is copied', () => {
    expect(reveal(first, 0).board).toBe(first.board);
    expect(reveal(Object.freeze({ ...first }), 0).board).not.toBe(first.board);
    expect(tableView(playing, 0).names).toBe(playing.names);
    expect(tableView(Object.freeze({ ...playing }), 0).names).not.toBe(playing.names);
  });

  it('has no key but those of its JSON', () => {
    for (const state of [first, observe(first), playing]) {
      expect(Reflect.ownKeys(state)).toEqual(Object.keys(copyOf(state)));
    }
  });

  it('is not taken for a state of another kind', () => {
    expectRefusal(() => view(playing), 'invalid-state');
    expectRefusal(() => par(first), 'invalid-state');
    expectRefusal(() => playCard(observe(first), 'ck'), 'invalid-state');
  });
});
