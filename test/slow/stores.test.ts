import fc from 'fast-check';
import { freeze, produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { reactive } from 'vue';
import * as bots from '../../src/bots/index.js';
import { createController, createRoom } from '../../src/controller/index.js';
import * as engine from '../../src/index.js';
import { createSolver, knownPair, par } from '../../src/solver/index.js';
import * as tricks from '../../src/tricks/index.js';
import { anyRules, statesOf } from '../support/arbitraries.js';
import {
  copyOf,
  edited,
  expectFrozenJson,
  outcomeOf,
  partsOf,
  pathsOf,
} from '../support/expectations.js';
import { anyTable } from '../support/rounds.js';
import { CALLS } from './calls.js';

const solver = createSolver();
const rng = () => 0.5;

/** Playing a game to get a state takes longer than most calls, so all the functions share these. */
const pooled = (states) =>
  fc.noBias(fc.constantFrom(...fc.sample(states, 3 * fc.readConfigureGlobal().numRuns)));
const small = pooled(
  statesOf(fc.nat(1).map((firstPlayer) => ({ rows: 2, turnsPerPlayer: 3, firstPlayer }))),
);
const games = pooled(statesOf(anyRules));
const tables = pooled(anyTable);
const observations = small.map(engine.observe);

/** For each function that takes a state: the states to try it on, and the call. */
const READERS = {
  reveal: [games, (game) => engine.reveal(game, 1)],
  endTurn: [games, engine.endTurn],
  skipTurn: [games, engine.skipTurn],
  playTurn: [games, (game) => engine.playTurn(game, 0, 1)],
  canReveal: [games, (game) => engine.canReveal(game, 1)],
  legalMoves: [games, (game) => engine.legalMoves(game).join()],
  result: [games, engine.result],
  view: [games, engine.view],
  observe: [games, engine.observe],
  replay: [games, (game) => Object.freeze([...engine.replay(game)].slice(-3))],
  undo: [games, engine.undo],
  restoreGame: [games, engine.restoreGame],
  createController: [games, (game) => createController(game, { previewMs: 1 }).getSnapshot()],
  createRoom: [games, (game) => createRoom(game).getSnapshot()],
  botMove: [games, (game) => bots.botMove(game, bots.memoryBot({ recall: 3 }), { seed: 1 })],
  'solver.review': [small, solver.review],
  'solver.analyze': [observations, solver.analyze],
  par: [observations, par],
  knownPair: [observations, (seen) => String(knownPair(seen))],
  'a random bot': [observations, (seen) => bots.randomBot()(seen, rng)],
  'a memory bot': [observations, (seen) => bots.memoryBot()(seen, rng)],
  'a perfect bot': [observations, (seen) => bots.perfectBot(solver)(seen, rng)],
  startRound: [
    tables,
    (table) =>
      tricks.startRound(table, {
        hands: [...'akqj76'].slice(0, table.names?.length).map((rank) => ['c' + rank]),
      }),
  ],
  legalCards: [tables, (table) => tricks.legalCards(table).join()],
  playCard: [tables, (table) => tricks.playCard(table, tricks.legalCards(table)[0])],
  endRound: [tables, tricks.endRound],
  restoreTable: [tables, tricks.restoreTable],
  tableView: [tables, (table) => tricks.tableView(table, 0)],
};

/** Runs a call on an Immer draft, and returns its outcome after the draft has been revoked. */
function outcomeOnDraft(call, state) {
  let outcome;
  const after = produce(state, (draft) => void (outcome = outcomeOf(call, draft)));
  expect(after).toBe(state);
  return outcome;
}

/** The state with its fields as getters on a prototype, at every depth, as a Mongoose document has. */
function withGetters(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withGetters);
  const fields = Object.entries(value).map(([key, part]) => [
    key,
    { get: () => withGetters(part) },
  ]);
  return Object.create(Object.defineProperties({}, Object.fromEntries(fields)));
}

/** The same edit as `edited` makes, but inside `produce`, which keeps the parts that it leaves. */
function editedInImmer(state, path, value) {
  const keys = path.split('.');
  const last = keys.pop();
  return produce(state, (draft) => {
    const parent = keys.reduce((part, key) => part[key], draft);
    if (value === undefined) delete parent[last];
    else parent[last] = value;
  });
}

it('every function that takes a state is tried', () => {
  const takers = Object.keys(CALLS).filter(
    (name) => CALLS[name].takesState && !name.includes(' with '),
  );
  expect(Object.keys(READERS)).toEqual(expect.arrayContaining(takers));
});

describe.each(Object.entries(READERS))('%s', (_, [states, call]) => {
  it('gives one deeply frozen answer on a state, an Immer draft, a Vue proxy, getters and a JSON copy', () => {
    fc.assert(
      fc.property(states, (state) => {
        const expected = outcomeOf(call, state);
        const copy = copyOf(state);
        const others = [
          outcomeOnDraft(call, state),
          outcomeOf(call, reactive(copy)),
          outcomeOf(call, withGetters(copy)),
          outcomeOf(call, copy),
        ];
        for (const outcome of [expected, ...others]) {
          expectFrozenJson(outcome);
          // A proxy within the answer would make the clone throw.
          expect(JSON.stringify(structuredClone(outcome))).toBe(JSON.stringify(expected));
        }
        expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
        expect(partsOf(copy).filter(Object.isFrozen)).toEqual([]);
      }),
    );
  });

  it('gives a damaged state one answer, be it JSON, frozen, edited in Immer or spread', () => {
    const values = fc.constantFrom(undefined, null, -1, 2.5, 3, '0', '30', 'ck', [], [null], {});
    fc.assert(
      fc.property(states, fc.noBias(fc.nat()), values, (state, at, value) => {
        const paths = pathsOf(state);
        const path = paths[at % paths.length];
        const spread = edited(state, path, value);
        const expected = outcomeOf(call, structuredClone(spread));
        for (const damaged of [
          freeze(structuredClone(spread), true),
          editedInImmer(state, path, value),
          Object.freeze(spread),
        ]) {
          expect(outcomeOf(call, damaged)).toStrictEqual(expected);
        }
      }),
    );
  });
});

it('every state is deeply frozen JSON', () => {
  fc.assert(fc.property(fc.oneof(games, tables), expectFrozenJson));
});
