import { afterEach, describe, expect, it, vi } from 'vitest';
import { running, SOLO, useFakeTime, wait } from '../support/controllers.js';
import { flip, fresh } from '../support/games.js';
import { recipe } from '../support/recipes.js';

const under = (heading) => recipe('controller', heading);

useFakeTime();
afterEach(() => vi.unstubAllGlobals());

it("plays a sound for each event under WebKit's rule, when a bot or the timer moves too", () => {
  // The rule: an element may play during a click, and after that at any time.
  const [page, playing] = [new EventTarget(), []];
  let isClicking = false;
  vi.stubGlobal('document', page);
  vi.stubGlobal('Audio', function (file) {
    let isAllowed = false;
    this.play = async () => (isAllowed ||= isClicking) && playing.push(file);
    this.pause = () => playing.pop();
  });
  const bots = [null, ({ legalMoves }) => legalMoves[0]];
  const controller = running(fresh({ turnsPerPlayer: 1 }), { bots });
  under('Sounds').addSounds(controller);
  for (const position of [0, 6]) {
    isClicking = true;
    page.dispatchEvent(new Event('click'));
    controller.flip(position);
    isClicking = false;
  }
  wait(10_000);
  expect(playing.join().replaceAll('.mp3', '')).toBe('flip,flip,miss,flip,flip,pair,end');
});

it("counts a person's turn down, and stops at 0 if the timer is late", () => {
  const { secondsLeft } = under('Turn timer');
  const { flip, now } = running(fresh(), { turnMs: 30_000 });
  expect(secondsLeft(now())).toBe(30);
  vi.setSystemTime(35_000);
  expect(secondsLeft(now())).toBe(0);
  [0, 1].forEach(flip);
  expect(secondsLeft(now())).toBeNull();
});

it('draws the stopwatch between moves, until it is stopped', () => {
  const element = {};
  const stop = under('A stopwatch on the screen').showStopwatch(running(flip(SOLO, 0)), element);
  const textAfter = (ms) => (wait(ms), element.textContent);
  expect([0, 5000, 60_000].map(textAfter)).toEqual(['0:00', '0:05', '1:05']);
  stop();
  expect(textAfter(5000)).toBe('1:05');
});

/** The recipe for saving, with an empty storage. Its tabs share one page, which `hide` hides. */
function saving() {
  const [page, items] = [new EventTarget(), new Map()];
  vi.stubGlobal('document', page);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
  const hide = () => page.dispatchEvent(new Event('visibilitychange'));
  return { ...under('Saving the stopwatch'), hide };
}

it("lets a tab write over another's save with its player's card, and not by its timers or bots", () => {
  const { keepSaved, reopen, hide } = saving();
  const bots = [null, ({ legalMoves }) => legalMoves[0]];
  const [played, idle] = [running(), running(fresh(), { turnMs: 5000, bots })];
  [played, idle].forEach(keepSaved);
  [0, 2].forEach(played.flip);
  wait(8000);
  hide();
  expect([idle.now().turnsPlayed, reopen().getGame()]).toEqual([2, played.getGame()]);
  idle.flip(4);
  expect(reopen().getGame()).toEqual(idle.getGame());
});

it('saves the stopwatch after a move, when the page is hidden and when it is stopped', () => {
  const { keepSaved, reopen, hide } = saving();
  const controller = reopen();
  const stop = keepSaved(controller);
  controller.flip(0);
  const saved = [() => controller.flip(1), hide, stop, hide].map((act) => {
    wait(300);
    act();
    return reopen().getElapsedMs();
  });
  expect([saved, reopen().getGame()]).toEqual([[300, 600, 900, 900], controller.getGame()]);
});

it.each([
  [3000, 'over', false],
  [3001, 'review', true],
  [3200, 'second', true],
])('limits a game to 3 s, when its last card comes at %d ms', (ms, phase, hasLost) => {
  const [controller, leaving] = [running(flip(SOLO, 0, 3, 1, 4, 2)), new AbortController()];
  const isOutOfTime = under('A time limit for the game').limitTime(
    controller,
    3000,
    leaving.signal,
  );
  wait(ms);
  controller.flip(5);
  wait(5000);
  leaving.abort();
  expect([controller.now().phase, isOutOfTime(), vi.getTimerCount()]).toEqual([phase, hasLost, 0]);
});

describe('pausing while the tab is hidden', () => {
  function watch() {
    const [controller, page] = [running(), new EventTarget()];
    vi.stubGlobal('document', page);
    const undo = under('Pausing while the tab is hidden').pauseWhenHidden(controller);
    function pausedWhen(hidden) {
      Object.assign(page, { hidden }).dispatchEvent(new Event('visibilitychange'));
      return controller.now().paused;
    }
    return { controller, pausedWhen, undo };
  }

  it("leaves the player's own pause alone", () => {
    const { controller, pausedWhen, undo } = watch();
    expect([true, false].map(pausedWhen)).toEqual([true, false]);
    controller.pause();
    expect([true, false].map(pausedWhen)).toEqual([true, true]);
    undo();
    expect(controller.now().paused).toBe(true);
  });

  it('can be undone, even while the tab is hidden', () => {
    const { controller, pausedWhen, undo } = watch();
    pausedWhen(true);
    undo();
    expect([controller.now().paused, ...[false, true].map(pausedWhen)]).toEqual([
      false,
      false,
      false,
    ]);
  });
});

describe('undo', () => {
  const { takeBack } = under('Undo');
  const bot = ({ legalMoves }) => legalMoves[0];

  it("goes back past a bot's turn to the person's second card, and stays there", () => {
    const options = { bots: [null, bot] };
    const controller = running(flip(fresh(), 4, 6), options);
    wait(10_000);
    takeBack(controller, options);
    wait(10_000);
    expect(controller.getGame()).toEqual(flip(fresh(), 4));
    expect(controller.getElapsedMs()).toBe(20_000);
  });

  it('shows no second preview at the first card, and a new game still has one', () => {
    const options = { previewMs: 2000 };
    const controller = running(flip(fresh(), 4), options);
    takeBack(controller, options);
    expect(controller.now()).toMatchObject({ step: 0, waitingFor: 'person' });
    controller.load(fresh());
    expect(controller.now().waitingFor).toBe('preview');
  });

  it('does nothing before the person has chosen', () => {
    const options = { bots: [bot] };
    const controller = running(fresh(), options);
    wait(10_000);
    takeBack(controller, options);
    expect(controller.now().turnsPlayed).toBe(1);
  });
});

it('hands a seat to a bot, which plays it', () => {
  const controller = running(fresh({ firstPlayer: 1 }));
  under('Handing a seat to a bot').replaceSecondPlayer(controller);
  wait(2400);
  expect(controller.now()).toMatchObject({ turnsPlayed: 1, waitingFor: 'person' });
});

it("passes its own example of an app's test", () => {
  expect.assertions(1);
  under('Testing an app');
});
