import { castDraft, produce } from 'immer';
import { expectTypeOf, it } from 'vitest';
import type { Bot } from '../../src/bots/index.js';
import { cardName, isCard, parseCard, parseCards, shuffle } from '../../src/cards/index.js';
import type { Rank, RANKS, Suit, SUITS } from '../../src/cards/index.js';
import { type ControllerBot, createController, createRoom } from '../../src/controller/index.js';
import {
  type Card,
  createConcentration,
  createGame,
  observe,
  result,
  reveal,
  view,
} from '../../src/index.js';
import type { ConcentrationOptions, Game, Observation, Result, View } from '../../src/index.js';
import { createTable, playCard, tableView } from '../../src/tricks/index.js';

const game = createGame();

it('does not let a state be assigned to, at any depth', () => {
  // @ts-expect-error A field is readonly.
  game.player = 1;
  // @ts-expect-error A list is readonly.
  game.scores[0] = 1;
  // @ts-expect-error The rules are readonly.
  game.rules.points.pair = 1;
  // @ts-expect-error A turn is readonly.
  game.turns[0]!.positions[0] = 1;
  // @ts-expect-error A view is readonly.
  view(game).cells[0]!.card = null;
  // @ts-expect-error A table is readonly.
  createTable().hands[0]![0] = 'ca';
});

it('knows the 40 cards', () => {
  expectTypeOf<Suit>().toEqualTypeOf<(typeof SUITS)[number]>();
  expectTypeOf<Rank>().toEqualTypeOf<(typeof RANKS)[number]>();
  expectTypeOf<Card>().toEqualTypeOf<`${Suit}${Rank}`>();
  expectTypeOf<'pk'>().toExtend<Card>();
  expectTypeOf<'zz'>().not.toExtend<Card>();
  expectTypeOf<'c8'>().not.toExtend<Card>();
  expectTypeOf(isCard).guards.toEqualTypeOf<Card>();
});

it('keeps games, views and observations apart', () => {
  expectTypeOf(view(game)).not.toExtend<Observation>();
  expectTypeOf(observe(game)).not.toExtend<View>();
  expectTypeOf<View | Observation>().extract<Game>().toBeNever();
  expectTypeOf<Bot>().parameter(0).toEqualTypeOf<Observation>();
  expectTypeOf<Game>().not.toExtend<Observation>();
  // @ts-expect-error A seat's view is no table.
  playCard(tableView(createTable(), 0), 'ca');
});

it('checks options and positions', () => {
  createGame({ ...game.rules, seed: undefined, points: { pair: 1 } });
  // @ts-expect-error A misspelt option.
  createGame({ colums: 4 });
  // @ts-expect-error A position from a DOM attribute.
  reveal(game, '3');
});

it('takes ordinary lists as faces, as its options say', () => {
  const [words, numbers, sums] = [[['dog', 'cão']], [1, 2], [['2 + 3', 5]]];
  for (const faces of [words, numbers, sums]) createConcentration({ faces });
  expectTypeOf(createConcentration).parameter(0).toEqualTypeOf<ConcentrationOptions>();
  // @ts-expect-error An object is no face.
  createConcentration({ faces: [{ src: 'fox.png' }] });
});

it('knows the events of a controller', () => {
  const { on } = createController(game);
  on('pair', (snapshot) => expectTypeOf(snapshot).toExtend<View>());
  // @ts-expect-error No such event.
  on('match', () => {});
});

it("lets a room's save return anything", () => {
  const [games, query] = [new Map<string, Game>(), {} as PromiseLike<{ error: null }>];
  createRoom(game, { save: (latest) => games.set('id', latest) });
  createRoom(game, { save: () => query });
  // @ts-expect-error It is given a game, and not its text.
  createRoom(game, { save: (text: string) => text });
});

it('says what comes back', () => {
  expectTypeOf(result(game)).toEqualTypeOf<Result | null>();
  expectTypeOf(shuffle([1, 2])).toEqualTypeOf<number[]>();
});

it('goes into an Immer draft through castDraft', () => {
  produce({ game }, (draft) => {
    draft.game = castDraft(reveal(draft.game, 0));
    // @ts-expect-error Readonly lists do not fit a draft.
    draft.game = reveal(draft.game, 1);
  });
});

it('lets cardName and the parsers be passed to map and flatMap', () => {
  expectTypeOf(game.board.map(cardName)).toEqualTypeOf<string[]>();
  expectTypeOf(['pk'].map(parseCard)).toEqualTypeOf<Card[]>();
  expectTypeOf(['pk'].flatMap(parseCards)).toEqualTypeOf<Card[]>();
  // @ts-expect-error No such locale.
  parseCard('pk', 'fr');
});

it('takes any bot in a controller, whose snapshot is a view', () => {
  expectTypeOf<Bot>().toExtend<ControllerBot>();
  expectTypeOf<() => Promise<number>>().toExtend<ControllerBot>();
  expectTypeOf(createController(game).getSnapshot()).toExtend<View>();
  expectTypeOf([0, 1].map(createController(game).flip)).toEqualTypeOf<boolean[]>();
});
