import fc from 'fast-check';
import { DECK } from '../../src/cards/index.js';
import {
  createConcentration,
  createGame,
  endTurn,
  legalMoves,
  reveal,
  skipTurn,
} from '../../src/index.js';

const points = fc.oneof(fc.nat(3), fc.nat(1_000_000));

export const generatedRules = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .filter(([rows, columns]) => (rows * columns) % 2 === 0)
  .chain(([rows, columns]) =>
    fc.record(
      {
        players: fc.integer({ min: 1, max: 8 }),
        turnsPerPlayer: fc.option(fc.integer({ min: 1, max: 6 })),
        rows: fc.constant(rows),
        columns: fc.constant(columns),
        deck: fc.shuffledSubarray([...DECK], { minLength: (rows * columns) / 2 }),
        points: fc.record({ pair: points, suit: points, rank: points }, { noNullPrototype: true }),
        extraTurnOnMatch: fc.boolean(),
      },
      { noNullPrototype: true },
    ),
  );

/** Memória de Baralho, written out: `DEFAULT_RULES` is code under test. */
export const STANDARD = {
  players: 2,
  turnsPerPlayer: 5,
  rows: 4,
  columns: 3,
  deck: 'ca ck cq cj oa ok oq oj pa pk pq pj ea ek eq ej'.split(' '),
  points: { pair: 50, suit: 30, rank: 20 },
  extraTurnOnMatch: false,
};

/** For `describe.each`: the `options` to start a game with, and the `rules` that it must follow. */
export const RULE_SETS = [
  ['the standard rules', fc.constant({ options: {}, rules: STANDARD })],
  ['generated rules', generatedRules.map((rules) => ({ options: rules, rules }))],
];

const face = fc.oneof(
  fc.constantFrom('__proto__', 'constructor', '👩‍👩‍👧', '<b>&amp;</b>', ' ', '"'),
  fc.string({ unit: 'binary', minLength: 1 }),
);

/** Entries that share no face. Some have unlike halves. */
const distinctEntries = fc
  .uniqueArray(face, { minLength: 1, maxLength: 8 })
  .map((faces) => faces.map((text, at) => (at % 2 ? [text, `the other half of ${text}`] : text)));

/** Each list is one face, in spellings that look alike. */
export const LOOKS = [
  ['cão', 'ca\u0303o', ' cão\n'],
  ['❤', '❤\ufe0f', '❤\ufe0e'],
  ["l'eau", 'l’eau', "l'\u200beau"],
  ['5', 5],
  ...[...'abcdefA'].map((letter) => [letter]),
];
const sharedFace = fc.constantFrom(...LOOKS.flat());
const sharingEntries = fc.array(fc.oneof(sharedFace, fc.tuple(sharedFace, sharedFace)), {
  minLength: 1,
  maxLength: 8,
});

/** Lays all the entries, some of them at random, or some in a given layout. */
const withBoard = (options) => {
  const indexes = [...options.faces.keys()];
  const layout = fc
    .subarray(indexes, { minLength: 1 })
    .chain((some) => fc.shuffledSubarray([...some, ...some], { minLength: 2 * some.length }));
  const pairs = fc.integer({ min: 1, max: indexes.length });
  return fc
    .oneof(fc.constant({}), fc.record({ pairs }), fc.record({ layout }))
    .map((board) => ({ ...options, ...board }));
};

const pictureOptions = (faces, more) =>
  fc
    .record({
      faces,
      players: fc.integer({ min: 1, max: 4 }),
      turnsPerPlayer: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 2 }),
      extraTurnOnMatch: fc.boolean(),
    })
    .chain((options) => withBoard({ ...options, ...more }));

export const sharingOptions = pictureOptions(sharingEntries, { sharedFaces: true });

/** Options for `createGame` or `createConcentration`, in which seat 0 starts. */
export const anyOptions = fc.oneof(
  fc.constant({}),
  generatedRules,
  pictureOptions(distinctEntries),
  sharingOptions,
);

export const anyRules = fc
  .tuple(anyOptions, fc.oneof(fc.constant(0), fc.nat(7)))
  .map(([options, seat]) => ({ ...options, firstPlayer: seat % (options.players ?? 2) }));

export const fraction = fc.oneof(
  fc.constantFrom(0, 1 - 2 ** -53),
  fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }),
  fc.nat(999).map((thousandths) => thousandths / 1000),
);

/** An Rng that goes round any list of numbers in range, down to a constant one. */
export const anyRng = fc.array(fraction, { minLength: 1, maxLength: 60 }).map((values) => {
  let at = 0;
  return () => values[at++ % values.length];
});

export const dealWith = (options, seed) =>
  (options.faces ? createConcentration : createGame)(
    options.layout ? options : { ...options, seed },
  );

export const dealsOf = (rules) => fc.tuple(rules, fc.integer()).map((given) => dealWith(...given));

/**
 * Every state of a whole game. Its players peek at the board `skill` times in four, and always once
 * their script runs out, so that cleared boards and draws come up and every game ends. In half of
 * the games they skip some turns.
 */
export const historiesOf = (rules) =>
  fc
    .tuple(
      dealsOf(rules),
      fc.nat(4),
      fc.array(fc.noBias(fc.nat(9999)), { maxLength: 60, size: 'max' }),
      fc.boolean(),
    )
    .map(([deal, skill, script, skips]) => {
      const states = [deal];
      for (let game = deal, at = 0; game.phase !== 'over'; states.push(game)) {
        if (game.phase === 'review') {
          game = endTurn(game);
          continue;
        }
        const choice = script[at++];
        if (skips && choice % 7 === 0) {
          game = skipTurn(game);
          continue;
        }
        const moves = legalMoves(game);
        const twin = moves.find((move) => game.board[move] === game.board[game.revealed[0]]);
        const peeks = choice === undefined || choice % 4 < skill;
        game = reveal(game, (peeks ? twin : undefined) ?? moves[(choice >> 2) % moves.length]);
      }
      return states;
    });

/** Adds to each rule set of `RULE_SETS` a value that is made from its options. */
export const withRules = (ruleSets, make) =>
  ruleSets.chain(({ options, rules }) => fc.tuple(fc.constant(rules), make(fc.constant(options))));

export const statesOf = (rules) =>
  fc.tuple(historiesOf(rules), fc.nat()).map(([states, at]) => states[at % states.length]);
