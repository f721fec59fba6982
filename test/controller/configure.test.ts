import { expect, it, vi } from 'vitest';
import { botMove, randomBot } from '../../src/bots/index.js';
import { running, settle, slowBot, useFakeTime, wait } from '../support/controllers.js';
import { flip, fresh } from '../support/games.js';

useFakeTime();

it('replaces the options that it is given, and keeps the rest and the game', () => {
  const game = flip(fresh(), 0);
  const { configure, flip: show, getGame, now } = running(game, { turnMs: 300 });
  const before = now();
  configure({ reviewMs: 50, turnMs: undefined });
  expect(getGame()).toBe(game);
  expect(now()).toBe(before);
  // With no pairMs, a pair stays up for the new reviewMs.
  show(1);
  wait(50);
  expect(now()).toMatchObject({ player: 1, deadline: 350 });
});

it.each([
  ['preview', fresh(), { previewMs: 2000 }, 2400],
  ['person', flip(fresh(), 0), { turnMs: 2000 }, 2400],
  ['person', flip(fresh(), 0), { turnMs: null }, null],
  ['person', flip(fresh(), 0), { turnMs: 1000, bots: [null, randomBot()] }, 1000],
  ['review', flip(fresh(), 0, 1), { pairMs: 2000 }, 2400],
  ['review', flip(fresh(), 0, 2), { pairMs: 2000 }, 1000],
])(
  'starts a wait for %s again only if its length changes: case %#',
  (waitingFor, game, options, deadline) => {
    const { configure, now } = running(game, { previewMs: 1000, turnMs: 1000 });
    wait(400);
    configure(options);
    expect(now()).toMatchObject({ waitingFor, deadline });
  },
);

it('gives a seat to a bot in mid-turn, and back to a person', () => {
  const { configure, now } = running(flip(fresh(), 0));
  configure({ bots: [() => 1] });
  expect(now()).toMatchObject({ waitingFor: 'bot', flippable: [], deadline: 700 });
  configure({ bots: [] });
  expect(now()).toMatchObject({ waitingFor: 'person', deadline: null });
  expect(now().flippable).toHaveLength(11);
});

it('still takes the answer of a bot that was asked before botMs changed', async () => {
  const { bot, requests } = slowBot();
  const { configure, now } = running(fresh(), { bots: [bot] });
  wait(700);
  configure({ botMs: 5000 });
  requests[0].resolve(3);
  await settle();
  expect(now().revealed).toEqual([3]);
});

it('lets seed and rng replace each other', () => {
  const { configure, getGame, now } = running(fresh(), { bots: [randomBot()], seed: 1 });
  configure({ rng: () => 0.999 });
  wait(700);
  configure({ seed: 7 });
  configure({ reviewMs: 5 });
  const seeded = botMove(getGame(), randomBot(), { seed: 7 });
  wait(700);
  expect(now().revealed).toEqual([11, seeded]);
});

it('replaces onError, and does not end a pause', () => {
  const [{ configure, now, pause, subscribe }, onError] = [running(), vi.fn()];
  pause();
  configure({ onError, turnMs: 5 });
  subscribe(() => JSON.parse('{'));
  expect([now().paused, now().deadline, onError.mock.calls.length]).toEqual([true, null, 1]);
});

it('calls a subscriber again for as long as it passes a new bot, and once more for the same one', () => {
  function callsWith(botOf) {
    const { configure, subscribe } = running();
    let calls = 0;
    subscribe(() => ++calls < 100 && configure({ bots: [botOf()] }));
    return calls;
  }
  const bot = () => 0;
  expect([callsWith(() => () => 0), callsWith(() => bot)]).toEqual([100, 2]);
});
