import { describe, expect, it, vi } from 'vitest';
import { botMove, memoryBot, randomBot } from '../../src/bots/index.js';
import { createController } from '../../src/controller/index.js';
import { observe, seededRng, view } from '../../src/index.js';
import { running, settle, slowBot, SOLO, useFakeTime, wait } from '../support/controllers.js';
import { copyOf, expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase, play, range } from '../support/games.js';
import { letPromisesRun } from '../support/promises.js';

useFakeTime();

describe('a snapshot', () => {
  it('is a frozen view, with what the controller is doing', () => {
    const { now } = running();
    expect(now()).toStrictEqual({
      ...view(fresh()),
      waitingFor: 'person',
      flippable: range(12),
      paused: false,
      deadline: null,
      revision: 0,
    });
    expectFrozenJson(now());
  });

  it('is given at once and after each change, and stays the same object in between', () => {
    const { flip, now, resume, seen, subscribe } = running();
    const before = now();
    resume();
    wait(5000);
    subscribe(() => {})();
    flip(12);
    expect(now()).toBe(before);
    flip(0);
    expect(seen).toEqual([before, now()]);
  });

  it('keeps last, pending and result as the same objects until they change', () => {
    const { flip, pause, resume, seen } = running(SOLO);
    for (const position of [0, 1, 0, 1, 0, 3, 1, 4, 2, 5]) {
      flip(position);
      pause();
      resume();
      if (seen.at(-1).pending) wait(1000);
    }
    pause();
    const countOf = (key) => new Set(seen.flatMap((snapshot) => snapshot[key] ?? [])).size;
    // The first two turns are equal, and are still two turns.
    expect(['last', 'pending', 'result'].map(countOf)).toEqual([5, 5, 1]);
  });

  it('has the new last after a load of another game', () => {
    const { load, now } = running(play(fresh(), 0, 1));
    load(play(fresh(), 0, 2));
    expect(now().last.kind).toBe('suit');
  });

  it('waits for nothing once the game is over', () => {
    const { now } = running(inEachPhase().over, { turnMs: 5, bots: [randomBot(), randomBot()] });
    expect(now()).toMatchObject({ waitingFor: 'nothing', flippable: [], deadline: null });
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('a turn', () => {
  it('leaves two cards up for a second, and ignores clicks meanwhile', () => {
    const { flip, now } = running();
    expect([0, 0, { row: 0, column: 2 }, 4].map(flip)).toEqual([true, false, true, false]);
    wait(999);
    expect(now()).toMatchObject({
      waitingFor: 'review',
      revealed: [0, 2],
      flippable: [],
      deadline: 1000,
    });
    wait(1);
    expect(now()).toMatchObject({
      waitingFor: 'person',
      player: 1,
      scores: [30, 0],
      deadline: null,
    });
  });

  it('leaves a pair up for pairMs, and a miss for reviewMs', () => {
    const options = { reviewMs: 5000, pairMs: 200 };
    expect(running(flip(fresh(), 0, 1), options).now().deadline).toBe(200);
    expect(running(flip(fresh(), 0, 2), options).now().deadline).toBe(5000);
  });

  it.each([-1, 12, 1.5, '3', null, undefined, {}])('ignores a click on %j', (position) => {
    expect(running().flip(position)).toBe(false);
  });

  it('is skipped after turnMs, which covers both cards and then starts again', () => {
    const { flip, now } = running(fresh(), { turnMs: 5000 });
    wait(3000);
    flip(4);
    wait(1999);
    expect(now()).toMatchObject({ revealed: [4], deadline: 5000 });
    wait(1);
    expect(now()).toMatchObject({
      player: 1,
      last: { skipped: true, positions: [4] },
      deadline: 10_000,
    });
  });

  it('lets a person who goes on cut the review short, with a card that is face down', () => {
    const { flip, now } = running(SOLO, { turnMs: 5000 });
    [0, 1].forEach(flip);
    wait(500);
    expect([now().flippable, flip(0), flip(4)]).toEqual([[2, 3, 4, 5], false, true]);
    expect(now()).toMatchObject({ revealed: [4], turnsPlayed: 1, deadline: 5500 });
  });

  it('does so after a pair that earns another go, but not on the last turn or for a bot', () => {
    const again = flip(fresh({ extraTurnOnMatch: true }), 0, 1);
    expect(running(again).now().flippable).toEqual(range(12).slice(2));
    expect(running(again, { bots: [randomBot()] }).now().flippable).toEqual([]);
    expect(running(flip(fresh({ players: 1, turnsPerPlayer: 1 }), 0, 2)).now().flippable).toEqual(
      [],
    );
  });
});

describe('a preview', () => {
  it('shows every face, and no card under one, before the first move, and is not recorded', () => {
    const { flip, getGame, now } = running(SOLO, { previewMs: 2000, turnMs: 500 });
    expect(now().cells.map(({ state, card, face }) => [state, card, face])).toEqual(
      SOLO.faces.map((face) => ['revealed', null, face]),
    );
    expectFrozenJson(now());
    expect([now().waitingFor, flip(0)]).toEqual(['preview', false]);
    wait(2000);
    expect(now()).toMatchObject({ cells: view(SOLO).cells, waitingFor: 'person', deadline: 2500 });
    expect(getGame()).toBe(SOLO);
  });

  it('comes again with a new deal, but not with a game that has begun', () => {
    const { load, now } = running(flip(fresh(), 0), { previewMs: 2000 });
    expect(now().waitingFor).toBe('person');
    load(fresh());
    expect(now().cells[11]).toStrictEqual({
      position: 11,
      row: 3,
      column: 2,
      state: 'revealed',
      card: 'pq',
    });
  });
});

describe('the clock', () => {
  it('does not run until somebody subscribes', () => {
    const { getSnapshot, subscribe } = createController(flip(fresh(), 0, 2));
    wait(5000);
    expect([getSnapshot().deadline, vi.getTimerCount()]).toEqual([null, 0]);
    const listener = vi.fn();
    subscribe(listener);
    expect(listener.mock.calls).toEqual([
      [expect.objectContaining({ deadline: 6000, revision: 1 })],
    ]);
  });

  it('stops with the last subscription, and goes on with the time that was left', () => {
    const { now, stop, subscribe } = running(flip(fresh(), 0, 2));
    const stopOther = subscribe(() => {});
    wait(300);
    stop();
    stop();
    wait(100);
    stopOther();
    wait(0);
    expect([now().deadline, vi.getTimerCount()]).toEqual([null, 0]);
    wait(5000);
    subscribe(() => {});
    expect(now().deadline).toBe(6000);
  });

  it('stops in a pause, which refuses flips', () => {
    const { flip, now, pause, resume, seen } = running(fresh(), { turnMs: 1000 });
    wait(400);
    pause();
    pause();
    wait(5000);
    expect(now()).toMatchObject({ paused: true, deadline: null, flippable: [] });
    expect([flip(0), seen.length]).toEqual([false, 2]);
    resume();
    expect(now()).toMatchObject({ paused: false, deadline: 6000 });
  });

  it.each([
    [-50_000, 1000],
    [50_000, 0],
  ])("keeps a stopped wait within its length when the system's time jumps to %d", (time, left) => {
    const { now, pause, resume } = running(flip(fresh(), 0, 2));
    vi.setSystemTime(time);
    pause();
    resume();
    expect(now().deadline).toBe(time + left);
  });
});

describe('leaving and rejoining', () => {
  it.each([0, 300, 5000])('within one task of %d ms is as if nobody had left', (gap) => {
    const { getElapsedMs, now, stop, subscribe } = running(flip(fresh(), 0, 2));
    wait(300);
    const before = now();
    stop();
    vi.setSystemTime(300 + gap);
    expect(now()).toBe(before);
    subscribe(() => {});
    expect(now()).toBe(before);
    expect([getElapsedMs(), vi.getTimerCount()]).toEqual([300 + gap, 1]);
    wait(700);
    expect(now().phase).toBe('first');
  });

  it.each([0, 100, 5000])('%d ms after that task goes on with the time that was left', (gap) => {
    const { getElapsedMs, now, stop, subscribe } = running(flip(fresh(), 0, 2));
    wait(300);
    stop();
    wait(gap);
    expect([now().deadline, vi.getTimerCount()]).toEqual([null, 0]);
    subscribe(() => {});
    expect([now().deadline, getElapsedMs()]).toEqual([1000 + gap, 300]);
  });

  it('never takes the revision back', () => {
    const { now, stop, subscribe } = running(flip(fresh(), 0, 2));
    const revisions = [stop, () => wait(0), () => subscribe(() => {})].map((act) => {
      act();
      return now().revision;
    });
    expect(revisions).toEqual([1, 2, 3]);
  });

  it('starts no timer when a subscription is ended a second time', () => {
    const { stop } = running(flip(fresh(), 0, 2));
    stop();
    wait(0);
    stop();
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each([
    ['a review', flip(fresh(), 0, 2), { reviewMs: 0 }],
    ["a bot's wait", fresh(), { bots: [randomBot()], botMs: 0 }],
  ])('makes no move in between, though %s was already due', (_, game, options) => {
    const { getGame, now, stop, subscribe } = running(game, options);
    stop();
    wait(5000);
    expect([getGame(), now().deadline, vi.getTimerCount()]).toEqual([game, null, 0]);
    subscribe(() => {});
    wait(0);
    expect(now().step).toBe(view(game).step + 1);
  });

  it('keeps its snapshot when the stopwatch is set in between', () => {
    const { configure, getElapsedMs, now, stop, subscribe } = running(flip(fresh(), 0, 2));
    const before = now();
    stop();
    configure({ elapsedMs: 50 });
    subscribe(() => {});
    expect(now()).toBe(before);
    expect(getElapsedMs()).toBe(50);
  });

  it('gives a new snapshot if the game changed in between, though the deadline is the same', () => {
    const { flip, now, stop, subscribe } = running(fresh(), { turnMs: 1000 });
    stop();
    flip(0);
    subscribe(() => {});
    expect(now()).toMatchObject({ revealed: [0], deadline: 1000 });
  });

  it('every 100 ms lets a bot move that answers in 150 ms', async () => {
    const bot = () => new Promise((resolve) => setTimeout(resolve, 150, 3));
    const { now, stop, subscribe } = running(fresh(), { bots: [bot] });
    let leave = stop;
    for (let time = 0; time < 900; time += 100) {
      await vi.advanceTimersByTimeAsync(100);
      leave();
      leave = subscribe(() => {});
    }
    expect(now().revealed).toEqual([3]);
  });

  it('drops an answer that comes while nobody is subscribed, and asks again', async () => {
    const { bot, requests } = slowBot();
    const { now, stop, subscribe } = running(fresh(), { bots: [bot] });
    wait(700);
    stop();
    requests[0].resolve(3);
    // The answer comes before any timer does.
    await letPromisesRun();
    subscribe(() => {});
    expect(now()).toMatchObject({ revealed: [], deadline: 1400 });
  });
});

describe('load', () => {
  it('cancels the old wait, ends a pause, and keeps the revision rising', () => {
    const { flip, load, now, pause, seen } = running();
    [0, 1].forEach(flip);
    wait(900);
    pause();
    load(copyOf(inEachPhase().review));
    wait(999);
    expect(now()).toMatchObject({ phase: 'review', paused: false, deadline: 1900 });
    expect(seen.map(({ revision }) => revision)).toEqual(range(5));
  });

  it('refuses what is no game, and the old game goes on', () => {
    const { load, now } = running(flip(fresh(), 0, 1));
    expectRefusal(() => load(view(fresh())), 'invalid-state');
    wait(1000);
    expect(now().scores).toEqual([50, 0]);
  });
});

describe('a bot', () => {
  it('is asked for each card after botMs, with an observation and an Rng alone', () => {
    const [bot, rng] = [vi.fn(({ legalMoves }) => legalMoves[0]), seededRng(1)];
    const { flip, now } = running(fresh(), { bots: [bot], rng, turnMs: 10, previewMs: 100 });
    wait(799);
    expect([now().waitingFor, now().deadline, flip(5)]).toEqual(['bot', 800, false]);
    wait(1);
    expect([bot.mock.contexts, bot.mock.calls]).toEqual([[undefined], [[observe(fresh()), rng]]]);
    wait(700);
    expect(now().revealed).toEqual([0, 1]);
  });

  it('makes the moves that botMove makes with the same seed', () => {
    const bot = memoryBot({ recall: 4 });
    let game = fresh();
    while (game.phase !== 'over') game = play(game, botMove(game, bot, { seed: 7 }));
    const { getGame, seen } = running(fresh(), { bots: [bot, bot], seed: 7, reviewMs: 0 });
    vi.runAllTimers();
    expect(getGame()).toStrictEqual(game);
    expect(seen.map(({ step }) => step)).toEqual(range(view(game).step + 1));
  });

  it('may answer later, and has no deadline while it thinks', async () => {
    const { bot, requests } = slowBot();
    const { now } = running(fresh({ firstPlayer: 1 }), { bots: [undefined, bot], botMs: 0 });
    wait(60_000);
    expect(now()).toMatchObject({ waitingFor: 'bot', deadline: null });
    requests[0].resolve(3);
    await settle();
    expect(now().revealed).toEqual([3]);
  });

  it.each([
    ['a load', ({ load }) => load(fresh())],
    ['a pause', ({ pause, resume }) => [pause(), resume()]],
    ['a change of its seat', ({ configure }, bot) => configure({ bots: [() => bot()] })],
  ])('is asked again after %s, and its old answers are dropped', async (_, interrupt) => {
    const [{ bot, requests }, onError] = [slowBot(), vi.fn()];
    const controller = running(fresh(), { bots: [bot], onError });
    wait(700);
    interrupt(controller, bot);
    expect(controller.now()).toMatchObject({ waitingFor: 'bot', deadline: 1400 });
    wait(700);
    requests[0].resolve(3);
    await settle();
    expect(controller.now().revealed).toEqual([]);
    requests[1].resolve(5);
    await settle();
    wait(700);
    controller.load(flip(fresh(), 5));
    requests[2].reject(new Error('late'));
    await settle();
    expect(controller.now()).toMatchObject({ revealed: [5], paused: false });
    expect(onError).not.toHaveBeenCalled();
  });

  it.each([
    ['throws', () => JSON.parse('{'), { name: 'SyntaxError' }],
    ['rejects', () => Promise.reject(new Error('no')), { message: 'no' }],
    ['names an illegal card', () => 12, { code: 'invalid-position' }],
    ['promises an illegal card', async () => undefined, { code: 'invalid-position' }],
  ])(
    'that %s pauses the game, is reported, and is asked again on resume',
    async (_, fault, error) => {
      const [bot, onError] = [vi.fn(() => 3).mockImplementationOnce(fault), vi.fn()];
      const { now, resume } = running(fresh(), { bots: [bot], onError });
      await vi.advanceTimersByTimeAsync(5000);
      expect(now()).toMatchObject({ paused: true, waitingFor: 'bot', step: 0 });
      expect(onError.mock.calls).toMatchObject([[error]]);
      resume();
      wait(700);
      expect(now().revealed).toEqual([3]);
    },
  );

  it('has its error thrown by default, once the game is paused', () => {
    const { now } = running(fresh(), { bots: [() => 12] });
    expectRefusal(() => wait(700), 'invalid-position');
    expect(now().paused).toBe(true);
  });
});

describe('a listener', () => {
  it('may make moves, and everyone still gets every snapshot in order, one call at a time', () => {
    const { flip, subscribe } = createController(fresh());
    const [first, second] = [[], []];
    subscribe(({ revealed, revision }) => {
      if (revealed.length < 2) flip(revealed.length);
      first.push(revision);
    });
    expect(first).toEqual([0, 1, 2]);
    subscribe(({ revision }) => second.push(revision));
    wait(1000);
    expect([first, second]).toEqual([range(4), [2, 3]]);
  });

  it('may subscribe another, which is called at once, or unsubscribe one, which is called no more', () => {
    const { flip, subscribe } = createController(fresh());
    const calls = [];
    subscribe(({ step }) => {
      if (step !== 1) return;
      stopLater();
      flip(1);
      subscribe((snapshot) => calls.push(`new at ${snapshot.step}`));
      calls.push('subscribed');
    });
    const stopLater = subscribe(({ step }) => calls.push(`later at ${step}`));
    flip(0);
    expect(calls).toEqual(['later at 0', 'new at 2', 'subscribed']);
  });

  it('that is subscribed twice has two subscriptions', () => {
    const [{ flip, subscribe }, listener] = [createController(fresh()), vi.fn()];
    subscribe(listener);
    subscribe(listener)();
    flip(0);
    expect(listener).toHaveBeenCalledTimes(3);
  });

  it('that throws stops neither the clock nor the others, and is reported', () => {
    const onError = vi.fn();
    const { getGame, subscribe } = createController(flip(fresh(), 0, 1), { onError });
    const other = vi.fn();
    subscribe(() => JSON.parse('{'));
    subscribe(other);
    wait(1000);
    expect([getGame().scores, other.mock.calls.length, onError.mock.calls.length]).toEqual([
      [50, 0],
      2,
      2,
    ]);
  });

  it('has its error thrown by default, after the others have been called', () => {
    const { flip, subscribe } = createController(fresh());
    const other = vi.fn();
    subscribe(({ step }) => step === 1 && JSON.parse('{'));
    subscribe(other);
    expect(() => flip(0)).toThrow(SyntaxError);
    expect([flip(1), other.mock.calls.length]).toEqual([true, 3]);
  });

  it('is not left subscribed if subscribe throws', () => {
    const { subscribe } = createController(flip(fresh(), 0, 1));
    expect(() => subscribe(() => JSON.parse('{'))).toThrow(SyntaxError);
    expectRefusal(() => subscribe('draw'), 'invalid-option', 'listener');
    wait(0);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('the options', () => {
  it('may be as long as setTimeout takes', () => {
    expect(running(fresh(), { turnMs: 2_147_483_647 }).now().deadline).toBe(2_147_483_647);
  });

  it('may have a longer elapsedMs, and bots for seats that the game lacks', () => {
    const bots = [null, ...Array(7).fill(randomBot())];
    const { getElapsedMs, now } = running(fresh(), { bots, elapsedMs: 2 ** 40 });
    expect([getElapsedMs(), now().waitingFor]).toEqual([2 ** 40, 'person']);
  });

  it.each([
    [{ bots: Array(9).fill(null) }, '0 to 8'],
    [{ reviewMs: -1 }, 'reviewMs'],
    [{ reviewMs: null }, 'reviewMs'],
    [{ pairMs: -1 }, 'pairMs'],
    [{ elapsedMs: -1 }, 'elapsedMs'],
    [{ previewMs: 0.5 }, 'previewMs'],
    [{ botMs: '700' }, 'botMs'],
    [{ turnMs: 0 }, 'turnMs'],
    [{ turnMs: 2_147_483_648 }, 'turnMs'],
    [{ turnMs: Infinity }, 'turnMs'],
    [{ bots: 'easy' }, 'bots'],
    [{ bots: [null, 'easy'] }, 'bots[1]'],
    [{ seed: NaN }, 'seed'],
    [{ seed: 1, rng: Math.random }, 'not both'],
    [{ onError: true }, 'onError'],
    [{ delay: 5 }, '"delay"'],
  ])('may not be %j', (options, part) => {
    expectRefusal(() => createController(fresh(), options), 'invalid-option', part);
    const { configure, flip, now } = running();
    expectRefusal(() => configure({ reviewMs: 5, ...options }), 'invalid-option', part);
    [0, 2].forEach(flip);
    expect(now()).toMatchObject({ deadline: 1000, revision: 2 });
  });
});
