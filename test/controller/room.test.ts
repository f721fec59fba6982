import { describe, expect, it, vi } from 'vitest';
import { createRoom } from '../../src/controller/index.js';
import { createConcentration, skipTurn, undo, view } from '../../src/index.js';
import { settle, slowBot, SOLO, useFakeTime, wait } from '../support/controllers.js';
import { expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { flip, fresh, play } from '../support/games.js';

useFakeTime();

/** A room, with a `sit` that gives a player. A click of theirs has the stamp of their latest screen. */
function roomWith({ game = fresh(), ...options } = {}) {
  const room = createRoom(game, { reviewMs: 100, turnMs: 1000, ...options });
  function sit(seat) {
    const player = {
      screens: [],
      click: (...positions) => positions.forEach((at) => player.flip(player.screen.stamp, at)),
      /** Makes a click on the present screen, which arrives when the returned function is called. */
      aim: (position) => player.flip.bind(null, player.screen.stamp, position),
    };
    const send = (screen) => player.screens.push((player.screen = screen));
    return Object.assign(player, room.join(seat, send));
  }
  return { ...room, sit, now: room.getSnapshot };
}

/** A `save` that ends when the test says so. */
function slowSave() {
  const calls = [];
  const save = (game) => new Promise((resolve, reject) => calls.push({ game, resolve, reject }));
  return { save, calls, saved: () => calls.map(({ game }) => game.revealed) };
}

const fail = () => JSON.parse('{');

describe('a connection', () => {
  it("is sent the room's snapshot at once, with its seat, a stamp, the time and who is there", () => {
    const { now, sit } = roomWith({ bots: [() => 0] });
    wait(50);
    const { screens } = sit(1);
    const own = { seat: 1, stamp: expect.any(String), now: 50 };
    const seats = { present: [false, true], bots: [true, false], moved: [false, false] };
    expect(screens).toEqual([{ ...now(), ...own, ...seats }]);
    expectFrozenJson(screens[0]);
  });

  it('is told when a seat gets its first connection or loses its last, and of no other', () => {
    const { sit } = roomWith();
    const [{ screens }, one, other] = [0, 1, 1].map(sit);
    one.leave();
    one.leave();
    expect(screens.map(({ present }) => present[1])).toEqual([false, true]);
    other.leave();
    expect([screens.length, screens[2].present, one.screens.length]).toEqual([3, [true, false], 1]);
  });

  it('goes on watching when a rematch leaves its seat out', () => {
    const { load, sit } = roomWith();
    const watcher = sit(1);
    load(SOLO);
    sit(0).click(0);
    expect(watcher.screen).toMatchObject({ seat: 1, present: [true], revealed: [0] });
  });

  it.each([2, -1, 0.5, '0', undefined])('cannot have the seat %j', (seat) => {
    expectRefusal(() => roomWith().sit(seat), 'invalid-option', 'seat');
  });

  it('holds no seat if join throws', () => {
    const { join, sit } = roomWith();
    const first = sit(0);
    expectRefusal(() => join(1, 'send'), 'invalid-option', 'send');
    expect(first.screens).toHaveLength(1);
    expect(() => join(1, fail)).toThrow(SyntaxError);
    expect(first.screen).toMatchObject({ present: [true, false], deadline: null });
  });
});

describe('the options', () => {
  it('have no preview, which would send the whole board', () => {
    expectRefusal(() => roomWith({ previewMs: 500 }), 'invalid-option', 'previewMs');
    const { configure, load, now } = roomWith();
    expectRefusal(() => configure({ previewMs: 500 }), 'invalid-option', 'previewMs');
    configure({ previewMs: 0 });
    configure();
    load(fresh());
    expect(now().waitingFor).toBe('person');
  });

  it("have the controller's defaults", () => {
    const { join, flip, getSnapshot } = createRoom(fresh());
    [0, 1].forEach((seat) => join(seat, () => {}));
    expect(getSnapshot().deadline).toBeNull();
    [0, 2].forEach(flip);
    expect(getSnapshot().deadline).toBe(1000);
  });

  it('refuse a save or a subscriber that is no function', () => {
    expectRefusal(() => roomWith({ save: 'room.json' }), 'invalid-option', 'save');
    expectRefusal(() => roomWith().subscribe('draw'), 'invalid-option', 'listener');
  });
});

describe('a click', () => {
  const PAIRS = createConcentration({ faces: [...'abc'], layout: [0, 1, 2, 0, 1, 2] });

  it("counts for the seat on turn alone, even with that seat's stamp", () => {
    const { now, sit } = roomWith();
    sit(1).click(0);
    sit(0).click(1);
    expect(now().revealed).toEqual([1]);
  });

  it('counts for both cards of a turn from one screen, and not for a third', () => {
    const { now, sit } = roomWith();
    for (const arrive of [0, 2, 4].map(sit(0).aim)) arrive();
    expect(now().revealed).toEqual([0, 2]);
  });

  it.each([
    ['a pair that gives another go', PAIRS, 3],
    ["a lone player's miss", SOLO, 1],
  ])('counts if it was made in the review of %s, and arrives after it', (_, game, second) => {
    const { now, sit } = roomWith({ game });
    const player = sit(0);
    player.click(0, second);
    const arrive = player.aim(2);
    wait(100);
    arrive();
    expect(now().revealed).toEqual([2]);
  });

  it("is ignored if it was made during the other's turn, or its review", () => {
    const { now, sit } = roomWith();
    const [first, second] = [sit(0), sit(1)];
    const early = [second.aim(4)];
    first.click(0, 2);
    early.push(second.aim(5));
    wait(100);
    for (const arrive of early) arrive();
    expect(now()).toMatchObject({ player: 1, revealed: [] });
  });

  it('is ignored if its turn has run out, though its player is on turn again', () => {
    const { now, sit } = roomWith();
    const [arrive] = [sit(0).aim(0), sit(1)];
    wait(2000);
    arrive();
    expect(now()).toMatchObject({ player: 0, turnsPlayed: 2, revealed: [] });
  });

  it.each([
    ['an undo', undo],
    ['a rematch', () => fresh()],
  ])('is ignored after %s, and the next one counts', (_, next) => {
    const { now, sit, ...room } = roomWith({ game: flip(fresh(), 0) });
    const player = sit(0);
    const arrive = player.aim(4);
    room.load(next(room.getGame()));
    arrive();
    player.click(5);
    expect(now().revealed).toEqual([5]);
  });

  it('is ignored by another room with the same game', () => {
    const { stamp } = roomWith().sit(0).screen;
    expect(roomWith().sit(0).flip(stamp, 0)).toBe(false);
  });

  it('is ignored once its connection has left', () => {
    const player = roomWith().sit(0);
    player.leave();
    expect(player.flip(player.screen.stamp, 0)).toBe(false);
  });

  it("keeps its stamp through a pause, and through a pair's review", () => {
    const { sit, ...room } = roomWith({ game: PAIRS });
    const player = sit(0);
    player.click(0, 3);
    room.pause();
    room.resume();
    wait(100);
    expect(new Set(player.screens.map(({ stamp }) => stamp)).size).toBe(1);
  });

  it('has the stamp of its own screen, though a subscriber has already started a rematch', () => {
    const { sit, ...room } = roomWith();
    room.subscribe(({ step }) => step === 1 && room.load(fresh()));
    const player = sit(0);
    player.click(0);
    const [before, shown, rematch] = player.screens;
    expect([shown.revealed, shown.stamp]).toEqual([[0], before.stamp]);
    expect([shown, rematch].map(({ stamp }) => player.flip(stamp, 4))).toEqual([false, true]);
  });

  it('still counts after a load that was refused', () => {
    const { now, sit, ...room } = roomWith();
    const player = sit(0);
    expectRefusal(() => room.load({}), 'invalid-state');
    player.click(0);
    expect(now().revealed).toEqual([0]);
  });
});

describe('the clock', () => {
  it.each([
    ['a new game', fresh()],
    ['a game in which only the first has played', play(fresh(), 0, 2)],
    ['a game in which the first has a card up', flip(fresh(), 0)],
    ['a game in which the first has skipped', skipTurn(fresh())],
  ])('times no turn of %s out while the second player is away', (_, game) => {
    const { now, sit, ...room } = roomWith({ game });
    sit(0);
    wait(60_000);
    expect(room.getGame()).toBe(game);
    sit(1);
    wait(1000);
    expect(now().turnsPlayed).toBe(view(game).turnsPlayed + 1);
  });

  it.each([
    ['played', play(fresh(), 0, 2, 0, 2)],
    ['shown a card', flip(fresh(), 0, 2, 0)],
    ['skipped', skipTurn(skipTurn(fresh()))],
  ])('plays to the end after a restart, without a player who has %s', (_, game) => {
    const { now, sit } = roomWith({ game });
    sit(0);
    wait(10_000);
    expect(now().phase).toBe('over');
  });

  it('keeps the time that was left while a player who has yet to move is away', () => {
    const { now, sit } = roomWith();
    sit(0);
    const second = sit(1);
    wait(400);
    second.leave();
    wait(60_000);
    expect([now().step, sit(1).screen.deadline]).toEqual([0, 61_000]);
  });

  it('ends a review, though a player has yet to come', () => {
    const { now, sit } = roomWith();
    sit(0).click(0, 2);
    wait(100);
    expect(now()).toMatchObject({ player: 1, deadline: null });
  });

  it('waits for the third player of a rematch, who left during a game for two', () => {
    const { now, sit, ...room } = roomWith({ game: fresh({ players: 3 }) });
    const players = [0, 1, 2].map(sit);
    room.load(fresh());
    players[2].leave();
    room.load(fresh({ players: 3 }));
    expect(now().deadline).toBeNull();
  });

  it('counts a seat with a bot as present, and the bot plays it', () => {
    const { now, sit } = roomWith({ bots: [null, ({ legalMoves }) => legalMoves[0]] });
    sit(0);
    wait(1000 + 700);
    expect(now()).toMatchObject({ player: 1, revealed: [0] });
  });

  it('counts a seat that is given to a bot later as present, until it is taken back', () => {
    const { now, sit, ...room } = roomWith();
    sit(0);
    const deadlines = [[null, ({ legalMoves }) => legalMoves[0]], []].map((bots) => {
      room.configure({ bots });
      return now().deadline;
    });
    expect(deadlines).toEqual([1000, null]);
  });

  it.each([
    [7000, 7000],
    [null, null],
    [undefined, 1000],
  ])('keeps a later turnMs of %s when a player connects', (turnMs, deadline) => {
    const { now, sit, ...room } = roomWith();
    sit(0);
    room.configure({ turnMs });
    expect(now().deadline).toBeNull();
    expect(sit(1).screen.deadline).toBe(deadline);
  });

  it('stops when everybody has gone, and goes on with the time that was left', () => {
    const { now, sit } = roomWith({ game: flip(fresh(), 0) });
    const players = [sit(0), sit(1)];
    wait(400);
    for (const { leave } of players) leave();
    wait(60_000);
    expect([now().step, vi.getTimerCount()]).toEqual([1, 0]);
    expect(sit(1).screen).toMatchObject({ now: 60_400, deadline: 61_000 });
  });

  it('waits for the new seat of a rematch, and for no seat that a rematch has lost', () => {
    const { now, sit, ...room } = roomWith();
    [0, 1].forEach(sit);
    const deadlines = [3, 2].map((players) => {
      room.load(fresh({ players }));
      return now().deadline;
    });
    expect(deadlines).toEqual([null, 1000]);
  });

  it('refuses a turnMs of 30 days, which no timer can hold', () => {
    expectRefusal(() => roomWith({ turnMs: 30 * 86_400_000 }), 'invalid-option', 'turnMs');
  });
});

describe('save', () => {
  it('gets each change of the game before anybody is told of it, and no other change', () => {
    const log = [];
    const { sit, ...room } = roomWith({
      save: (game) => void log.push(`saved ${view(game).step}`),
    });
    room.subscribe(({ step }) => log.push(`told ${step}`));
    room.flip(0);
    sit(0);
    room.load(fresh());
    expect(log).toEqual(['told 0', 'saved 1', 'told 1', 'told 1', 'saved 0', 'told 0']);
  });

  it('gets a move while nobody is connected, and before a listener who made it joins', () => {
    const log = [];
    const room = roomWith({ save: ({ revealed }) => void log.push(`saved ${revealed}`) });
    const stop = room.on('flip', () => {
      stop();
      room.flip(2);
      room.join(0, ({ revealed }) => log.push(`sent ${revealed}`));
    });
    room.flip(0);
    expect(log).toEqual(['saved 0', 'saved 0,2', 'sent 0,2']);
  });

  it('holds no play up, and gets only the latest game when it has ended', async () => {
    const { save, calls, saved } = slowSave();
    const player = roomWith({ game: SOLO, save }).sit(0);
    player.click(0, 1, 2);
    expect([saved(), player.screen.revealed]).toEqual([[[0]], [2]]);
    calls[0].resolve();
    await settle();
    calls[1].resolve();
    await settle();
    expect(saved()).toEqual([[0], [2]]);
  });

  it('may fail: the onError in force is told, and the next move is saved', async () => {
    const [{ save, calls, saved }, onError] = [slowSave(), vi.fn()];
    const { configure, flip } = roomWith({ save });
    configure({ onError });
    flip(0);
    calls[0].reject('down');
    await settle();
    flip(2);
    expect([onError.mock.calls, saved()]).toEqual([[['down']], [[0], [0, 2]]]);
  });

  it('has its error thrown by default, once the players have been told', () => {
    const save = vi.fn().mockImplementationOnce(fail);
    const player = roomWith({ save }).sit(0);
    expect(() => player.click(0)).toThrow(SyntaxError);
    expect(player.screen.revealed).toEqual([0]);
    player.click(2);
    expect(save).toHaveBeenCalledTimes(2);
  });
});

describe('close', () => {
  it('stops the clock, and lets nothing be played or sent', async () => {
    const [save, listener] = [vi.fn(), vi.fn()];
    const { now, sit, ...room } = roomWith({ save });
    const players = [sit(0), sit(1)];
    room.subscribe(listener);
    await room.close();
    const closed = now();
    expect([closed.deadline, vi.getTimerCount()]).toEqual([null, 0]);
    room.resume();
    room.load(SOLO);
    room.configure({ bots: [() => 0] });
    room.flip(0);
    players[0].click(0);
    players[1].leave();
    players.push(sit(1));
    wait(60_000);
    expect(now()).toBe(closed);
    expect(players.map(({ screens }) => screens.length)).toEqual([2, 1, 0]);
    expect([save.mock.calls.length, listener.mock.calls.length]).toEqual([0, 1]);
  });

  it('drops the answer of a bot that was thinking', async () => {
    const { bot, requests } = slowBot();
    const { close, now, sit } = roomWith({ bots: [bot] });
    sit(1);
    wait(700);
    await close();
    requests[0].resolve(3);
    await settle();
    expect(now().revealed).toEqual([]);
  });

  it('waits for the running save and the one after it, and then for one more try', async () => {
    const [{ save, calls, saved }, isClosed] = [slowSave(), vi.fn()];
    const { close, flip } = roomWith({ save, onError() {} });
    [0, 2].forEach(flip);
    void close().then(isClosed);
    void close();
    for (const [at, ending] of ['resolve', 'reject', 'reject'].entries()) {
      await settle();
      expect(isClosed).not.toHaveBeenCalled();
      calls[at][ending]();
    }
    await settle();
    expect([isClosed.mock.calls.length, saved()]).toEqual([1, [[0], [0, 2], [0, 2]]]);
  });

  it('does not try again if a later save has worked', async () => {
    const save = vi.fn().mockImplementationOnce(fail);
    const { close, flip } = roomWith({ save, onError() {} });
    [0, 2].forEach(flip);
    await close();
    expect(save).toHaveBeenCalledTimes(2);
  });

  it('tries again though onError throws, and rejects if that fails too', async () => {
    const save = vi.fn(async () => fail());
    const { close, flip } = roomWith({ save });
    flip(0);
    await expect(close()).rejects.toThrow(SyntaxError);
    expect(save).toHaveBeenCalledTimes(2);
  });
});
