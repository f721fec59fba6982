// A good call to each exported function, for the fuzz to spoil, and what its answer looks like.
import { isDeepStrictEqual } from 'node:util';
import * as bots from '../../src/bots/index.js';
import * as cards from '../../src/cards/index.js';
import { createController, createRoom } from '../../src/controller/index.js';
import * as engine from '../../src/index.js';
import { createSolver, knownPair, par } from '../../src/solver/index.js';
import * as tricks from '../../src/tricks/index.js';
import { BOARD, flip, inEachPhase } from '../support/games.js';
import { HANDS, playCards, tableInEachPhase, withStock } from '../support/tables.js';
import { solvers } from '../support/solvers.js';

const { isCard } = cards;
const { first, second, review, over } = inEachPhase();
const tables = tableInEachPhase();
const rng = engine.seededRng(1);
const solver = solvers.win;
const small = flip(
  engine.createGame({
    rows: 2,
    deck: ['ca', 'ck', 'oa', 'ok'],
    turnsPerPlayer: 2,
    board: ['ca', 'ck', 'oa', 'oa', 'ck', 'ca'],
  }),
  ...[2, 3, 0, 1, 4],
);
const faced = flip(
  engine.skipTurn(flip(engine.createConcentration({ faces: ['🐙', ['dog', 'cão']], seed: 1 }), 0)),
  1,
);
const shared = flip(
  engine.createConcentration({
    faces: [['a', 'b'], 'b', 'c'],
    sharedFaces: true,
    firstPlayer: 1,
    seed: 1,
  }),
  0,
);
const seen = engine.observe(small);
const order = cards.RANKS;

const is = (type) => (value) => typeof value === type;
const listOf = (isItem) => (value) => Array.isArray(value) && value.every(isItem);
const oneOf = (choices) => (value) => choices.includes(value);
const isGame = (game) => isDeepStrictEqual(engine.restoreGame(JSON.stringify(game)), game);
const isTable = (table) => listOf(isCard)(tricks.legalCards(JSON.parse(JSON.stringify(table))));
const isFraction = (value) => value >= 0 && value <= 1;
const isSlow = (games) => Number.isInteger(games) && games > 13 && games <= 1e9;
const isMove = oneOf(seen.legalMoves);
const isBot = (bot) => isMove(bot(seen, rng));

const plain = (call, values, isAnswer, more) => ({ call, values, isAnswer, ...more });
const onState = (call, values, isAnswer, more) =>
  plain(call, values, isAnswer, { takesState: true, ...more });
const showsCards = { showsCards: true };

export const CALLS = {
  createGame: plain(
    engine.createGame,
    [{ ...engine.DEFAULT_RULES, firstPlayer: 1, seed: 1 }],
    isGame,
  ),
  'createGame with a board': plain(engine.createGame, [{ board: BOARD }], isGame),
  'createGame with an Rng': plain((value) => engine.createGame({ rng: () => value }), [0], isGame),
  createConcentration: plain(
    engine.createConcentration,
    [
      {
        faces: ['🐙', ['dog', 'cão'], '🦊'],
        rows: 2,
        columns: 2,
        players: 1,
        turnsPerPlayer: 9,
        extraTurnOnMatch: false,
        seed: 1,
      },
    ],
    isGame,
  ),
  'createConcentration with a layout': plain(
    engine.createConcentration,
    [
      {
        faces: [['a', 5], 5],
        layout: [1, 0, 0, 1],
        pairs: 2,
        columns: 4,
        sharedFaces: true,
        firstPlayer: 1,
      },
    ],
    isGame,
  ),
  'reveal with version 3': onState(engine.reveal, [shared, 1], isGame),
  'restoreGame, version 3': plain(engine.restoreGame, [shared], isGame, { secret: true }),
  skipTurn: onState(engine.skipTurn, [faced], isGame),
  reveal: onState(engine.reveal, [second, { row: 0, column: 1 }], isGame),
  endTurn: onState(engine.endTurn, [review], isGame),
  playTurn: onState(engine.playTurn, [first, 0, 1], isGame),
  canReveal: onState(engine.canReveal, [second, { row: 0, column: 1 }], is('boolean')),
  legalMoves: onState(engine.legalMoves, [second], listOf(Number.isInteger)),
  result: onState(engine.result, [over], (end) => end.winner === 0),
  view: onState(engine.view, [review], ({ cells }) => cells.length === 12),
  observe: onState(engine.observe, [review], ({ known }) => known.length === 12),
  replay: onState((game) => [...engine.replay(game)], [review], listOf(isGame)),
  undo: onState(engine.undo, [first], isGame),
  restoreGame: plain(engine.restoreGame, [second], isGame, { secret: true }),
  'restoreGame, version 2': plain(engine.restoreGame, [faced], isGame, { secret: true }),
  scoreCards: plain(engine.scoreCards, ['ck', 'cq', { suit: 1 }], ({ points }) => points >= 0),
  seededRng: plain(engine.seededRng, [1], (made) => isFraction(made())),

  isCard: plain(isCard, ['ck'], is('boolean')),
  suitOf: plain(cards.suitOf, ['ck'], oneOf(cards.SUITS)),
  rankOf: plain(cards.rankOf, ['ck'], oneOf(cards.RANKS)),
  cardColor: plain(cards.cardColor, ['ck'], oneOf(['red', 'black'])),
  cardImage: plain(cards.cardImage, ['ck'], (url) => url.startsWith('data:image/svg+xml;base64,')),
  cardLabel: plain(cards.cardLabel, ['ck'], (label) => /^.[♥♦♣♠]$/.test(label)),
  cardName: plain(cards.cardName, ['ck', 'pt'], (name) => / (de|of) /.test(name)),
  parseCard: plain(cards.parseCard, ['K♣', 'en'], isCard, showsCards),
  parseCards: plain(cards.parseCards, ['ca o4', 'pt'], listOf(isCard), showsCards),
  shuffle: plain(cards.shuffle, [[1, 2], rng], Array.isArray),
  deal: plain(cards.deal, [['ca', 'o4'], { hands: 2, size: 1 }], ({ hands, stock }) =>
    [...hands, stock].every(listOf(isCard)),
  ),

  trickWinner: plain(tricks.trickWinner, [['ca', 'o4'], { trump: 'o', order }], oneOf([0, 1])),
  createTable: plain(
    tricks.createTable,
    [{ names: [...'NWSE'], order, totals: [1, 2, 3, 4] }],
    isTable,
  ),
  startRound: onState(
    tricks.startRound,
    [
      tables.waiting,
      { hands: HANDS, trump: 'o', leader: 1, stock: ['p2', 'p3', 'p4', 'p5'], follow: 'never' },
    ],
    isTable,
  ),
  legalCards: onState(tricks.legalCards, [tables.playing], listOf(isCard)),
  playCard: onState(
    tricks.playCard,
    [playCards(tables.playing, 'ck c7 cq'), 'e2'],
    isTable,
    showsCards,
  ),
  'playCard with a stock': onState(
    tricks.playCard,
    [playCards(withStock(), 'ck'), 'e7'],
    isTable,
    showsCards,
  ),
  restoreTable: plain(tricks.restoreTable, [playCards(withStock(), 'ck e7 o2')], isTable, {
    secret: true,
  }),
  endRound: onState(tricks.endRound, [tables.review, [1, 2, 3, 4]], isTable),
  tableView: onState(tricks.tableView, [tables.playing, 0], ({ hand }) => listOf(isCard)(hand)),

  createSolver: plain(createSolver, [{ objective: 'win', onProgress() {} }], (made) =>
    isFraction(made.analyze(seen).value),
  ),
  'solver.analyze': onState(solver.analyze, [seen], ({ value }) => isFraction(value)),
  par: onState(par, [seen], ({ within }) => within.every(isFraction)),
  knownPair: onState(knownPair, [seen], listOf(Number.isInteger)),
  'solver.review': onState(
    solver.review,
    [small],
    listOf(({ loss }) => isFraction(loss)),
  ),

  createController: onState(
    createController,
    [
      second,
      {
        reviewMs: 1,
        pairMs: 1,
        elapsedMs: 1,
        turnMs: 1,
        previewMs: 1,
        botMs: 1,
        bots: [null, bots.randomBot()],
        seed: 1,
        onError() {},
      },
    ],
    (made) => isGame(made.getGame()),
  ),
  'controller.flip': plain(
    (at) => createController(second).flip(at),
    [{ row: 0, column: 1 }],
    is('boolean'),
  ),
  'controller.on': plain(
    (...given) => createController(second).on(...given),
    ['flip', () => {}],
    is('function'),
  ),
  'controller.configure': plain(
    (options) => createController(second).configure(options),
    [{ pairMs: 1, elapsedMs: 1, bots: [bots.randomBot()], seed: 1 }],
    is('undefined'),
  ),
  createRoom: onState(
    createRoom,
    [second, { turnMs: 1, bots: [null, bots.randomBot()], seed: 1, save() {} }],
    (made) => isGame(made.getGame()),
  ),
  'room.join': plain(
    (...given) => createRoom(second).join(...given),
    [0, () => {}],
    ({ flip }) => flip('no stamp', 0) === false,
  ),

  randomBot: plain(bots.randomBot, [], isBot),
  memoryBot: plain(bots.memoryBot, [{ recall: 2 }], isBot),
  perfectBot: plain(bots.perfectBot, [solver], is('function')),
  'a random bot': onState(bots.randomBot(), [seen, rng], isMove),
  'a memory bot': onState(bots.memoryBot(), [seen, rng], isMove),
  'a perfect bot': onState(bots.perfectBot(solver), [seen, rng], isMove),
  botMove: onState(bots.botMove, [small, bots.memoryBot(), { seed: 1 }], isMove),
  "botMove with a bot's answer": plain((value) => bots.botMove(small, () => value), [0], isMove),
  "simulate with a deal's answer": plain(
    (game) =>
      bots.simulate({ bots: [bots.randomBot(), bots.memoryBot()], games: 1, deal: () => game }),
    [small],
    ({ meanTurns }) => meanTurns > 0,
    { secret: true },
  ),
  simulate: plain(
    // A large number of games is a fair request, but a slow one.
    (options) => bots.simulate(isSlow(options?.games) ? { ...options, games: 13 } : options),
    [
      {
        bots: [bots.randomBot(), bots.memoryBot()],
        games: 1,
        rules: small.rules,
        seed: 1,
        onProgress() {},
      },
    ],
    ({ players }) => players.every(({ value }) => isFraction(value)),
  ),
};
