import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createRoom } from '../../src/controller/index.js';
import { createConcentration, skipTurn, undo, view } from '../../src/index.js';
import { SOLO, useFakeTime, wait } from '../support/controllers.js';
import { expectFrozenJson, expectRefusal } from '../support/expectations.js';
import { flip, fresh, play, range } from '../support/games.js';
import { roomWith } from '../support/rooms.js';

useFakeTime();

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

  it('holds no seat if its send is refused', () => {
    const { join, sit } = roomWith();
    const first = sit(0);
    expectRefusal(() => join(1, 'send'), 'invalid-option', 'send');
    expect(first.screens).toHaveLength(1);
  });

  it('has flippable cards only while its seat is on turn', () => {
    const players = [0, 1].map(roomWith().sit);
    const flippable = () => players.map(({ screen }) => screen.flippable);
    expect(flippable()).toEqual([range(12), []]);
    expect(players[1].screen.legalMoves).toEqual(range(12));
    players[0].click(0, 2);
    expect(flippable()).toEqual([[], []]);
    wait(100);
    expect(flippable()).toEqual([[], range(12)]);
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

  it('never throws, whatever the network brings for a stamp or a position', () => {
    fc.assert(
      fc.property(fc.anything(), fc.anything(), (stamp, position) => {
        const player = roomWith().sit(0);
        expect(player.flip(stamp, 0)).toBe(false);
        expect(player.flip(player.screen.stamp, position)).toBe(player.screen.step === 1);
      }),
    );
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

  it('times out the turns of a player who leaves before their first card', () => {
    const { now, sit } = roomWith();
    const [first, second] = [sit(0), sit(1)];
    first.click(0, 2);
    wait(100 + 400);
    second.leave();
    wait(600);
    expect(now().last).toMatchObject({ player: 1, skipped: true });
    wait(8000);
    expect(now().phase).toBe('over');
  });

  it('runs on when the last of eight players leaves before their first turn', () => {
    const players = range(8).map(roomWith({ game: fresh({ players: 8 }) }).sit);
    wait(400);
    players[7].leave();
    expect(players[0].screen.deadline).toBe(1000);
  });

  it.each([
    ['the game is paused', { game: fresh() }, 'pause'],
    ['two cards are up', { game: flip(fresh(), 0, 2) }, 'resume'],
    ['there is no turnMs yet', { turnMs: null }, 'resume'],
  ])('counts a visit while %s', (_, options, call) => {
    const { sit, ...room } = roomWith(options);
    const first = sit(0);
    room[call]();
    sit(1).leave();
    room.resume();
    room.configure({ turnMs: 1000 });
    wait(100);
    expect(first.screen).toMatchObject({ waitingFor: 'person', deadline: expect.any(Number) });
  });

  it('waits for a host who looked in and left before the guest came', () => {
    const { now, sit } = roomWith();
    sit(0).leave();
    sit(1);
    wait(60_000);
    expect([now().step, sit(0).screen.deadline]).toEqual([0, 61_000]);
  });

  it('waits again, after a load, for a player who has left', () => {
    const { now, sit, ...room } = roomWith();
    sit(0);
    sit(1).leave();
    room.load(fresh());
    expect(now().deadline).toBeNull();
  });

  it('runs for a subscriber alone, once everyone has been there', () => {
    const { now, sit, ...room } = roomWith();
    room.subscribe(() => {});
    for (const { leave } of [sit(0), sit(1)]) leave();
    wait(10_000);
    expect(now().phase).toBe('over');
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

  it('counts a seat that is given to a bot later as present, and runs on when it is taken back', () => {
    const { now, sit, ...room } = roomWith();
    sit(0);
    const deadlines = [[null, ({ legalMoves }) => legalMoves[0]], []].map((bots) => {
      room.configure({ bots });
      return now().deadline;
    });
    expect(deadlines).toEqual([1000, 1000]);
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
