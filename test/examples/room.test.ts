// The server recipe's room, with no network and on a fake clock.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createConcentration, undo } from 'memoria-de-baralho';
import { describe, expect, it, vi } from 'vitest';
import { openRoom } from '../../docs/examples/server/room.js';
import { SOLO, useFakeTime, wait } from '../support/controllers.js';
import { copyOf, expectRefusal } from '../support/expectations.js';
import { flip, fresh, play } from '../support/games.js';
import { newFile } from '../support/host.js';

useFakeTime();

/** A room, with a `sit` that gives a player. A click of theirs has the stamp of their latest screen. */
function roomWith(options) {
  const room = openRoom({ game: fresh(), reviewMs: 100, turnMs: 1000, ...options });
  function sit(seat) {
    const player = {
      click: (...positions) => positions.forEach((at) => room.click(seat, player.screen.stamp, at)),
      /** Makes a click on the present screen, which arrives when the returned function is called. */
      aim: (position) => room.click.bind(null, seat, player.screen.stamp, position),
    };
    player.leave = room.join(seat, (screen) => (player.screen = screen));
    return player;
  }
  return { ...room, sit, now: room.controller.getSnapshot };
}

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
    const { controller, now, sit } = roomWith({ game: flip(fresh(), 0) });
    const player = sit(0);
    const arrive = player.aim(4);
    controller.load(next(controller.getGame()));
    arrive();
    player.click(5);
    expect(now().revealed).toEqual([5]);
  });

  it('is ignored after a restart', () => {
    const file = newFile();
    const { stamp } = roomWith({ file }).sit(0).screen;
    const { click, now } = roomWith({ file });
    click(0, stamp, 0);
    expect(now().revealed).toEqual([]);
  });

  it('still counts after a load that was refused', () => {
    const { controller, now, sit } = roomWith();
    const player = sit(0);
    expectRefusal(() => controller.load({}), 'invalid-save');
    player.click(0);
    expect(now().revealed).toEqual([0]);
  });
});

describe('the clock', () => {
  it.each([
    ['a new game', fresh()],
    ['a game in which both have had a turn', play(fresh(), 0, 2, 0, 2)],
  ])('times no turn of %s out until each seat has connected', (_, game) => {
    const { controller, now, sit } = roomWith({ game });
    wait(60_000);
    sit(0);
    wait(60_000);
    expect(controller.getGame()).toBe(game);
    sit(1).leave();
    wait(1000);
    expect(now().last.skipped).toBe(true);
  });

  it('counts a seat with a bot as present, and the bot plays it', () => {
    const { now, sit } = roomWith({ bots: [null, ({ legalMoves }) => legalMoves[0]] });
    sit(0);
    wait(1000 + 700);
    expect(now()).toMatchObject({ player: 1, revealed: [0] });
  });

  it('counts a seat that is given to a bot later as present, until it is taken back', () => {
    const { controller, now, sit } = roomWith();
    sit(0);
    const deadlines = [[null, ({ legalMoves }) => legalMoves[0]], []].map((bots) => {
      controller.configure({ bots });
      return now().deadline;
    });
    expect(deadlines).toEqual([1000, null]);
  });

  it.each([
    [7000, 7000],
    [null, null],
    [undefined, 1000],
  ])('keeps a later turnMs of %s when a player connects', (turnMs, deadline) => {
    const { controller, now, sit } = roomWith();
    sit(0);
    controller.configure({ turnMs });
    expect(now().deadline).toBeNull();
    expect(sit(1).screen.deadline).toBe(deadline);
  });

  it('stops when everybody has gone, and goes on with the time that was left', () => {
    const { now, sit } = roomWith();
    const players = [sit(0), sit(1)];
    wait(400);
    for (const { leave } of players) leave();
    wait(60_000);
    expect([now().step, vi.getTimerCount()]).toEqual([0, 0]);
    expect(sit(1).screen).toMatchObject({ now: 60_400, deadline: 61_000 });
  });

  it('waits for the new seat of a rematch, and for no seat that a rematch has lost', () => {
    const { controller, now, sit } = roomWith();
    [0, 1].forEach(sit);
    const deadlines = [3, 2].map((players) => {
      controller.load(fresh({ players }));
      return now().deadline;
    });
    expect(deadlines).toEqual([null, 1000]);
  });

  it('refuses a turnMs of 30 days, which no timer can hold', () => {
    expectRefusal(() => openRoom({ turnMs: 30 * 86_400_000 }), 'invalid-option', 'turnMs');
  });
});

describe('the file', () => {
  const gameIn = (file) => JSON.parse(readFileSync(file)).game;

  it('has each move before a player is told of it, and only its owner may read it', () => {
    const file = newFile();
    const { controller, join, sit } = roomWith({ file });
    const agreed = [];
    join(1, () =>
      agreed.push(JSON.stringify(gameIn(file)) === JSON.stringify(controller.getGame())),
    );
    sit(0).click(0, 1);
    wait(100 + 1000);
    controller.load(fresh());
    expect(agreed).toEqual(Array(7).fill(true));
    expect(statSync(file).mode & 0o077).toBe(0);
  });

  it("has the host's own move and rematch while nobody is connected", () => {
    const file = newFile();
    const { controller } = roomWith({ file });
    controller.flip(4);
    expect(gameIn(file).revealed).toEqual([4]);
    controller.load(SOLO);
    expect(gameIn(file)).toEqual(SOLO);
  });

  it('may fail to be written: that is reported once a move, and the next move saves again', () => {
    const [file, onError] = [newFile(), vi.fn()];
    const { sit } = roomWith({ file, onError });
    const [first, second] = [sit(0), sit(1)];
    mkdirSync(`${file}.new`);
    first.click(0, 1);
    wait(100);
    const error = { message: expect.stringContaining(`${file} cannot be written. EISDIR`) };
    expect(onError.mock.calls).toMatchObject(Array(3).fill([error]));
    rmSync(`${file}.new`, { recursive: true });
    second.click(2);
    expect(gameIn(file)).toMatchObject({ scores: [50, 0], revealed: [2] });
  });

  it('is written on closing if the last move could not be saved, and never after that', () => {
    const [file, onError] = [newFile(), vi.fn()];
    const { close, controller } = roomWith({ file, onError });
    mkdirSync(`${file}.new`);
    controller.flip(4);
    rmSync(`${file}.new`, { recursive: true });
    close();
    controller.flip(5);
    expect([gameIn(file).revealed, onError.mock.calls.length]).toEqual([[4], 1]);
  });

  it('reports a save that fails on closing too', () => {
    const [file, onError] = [newFile(), vi.fn()];
    const { close } = roomWith({ file, onError });
    mkdirSync(`${file}.new`);
    close();
    expect(onError).toHaveBeenCalledOnce();
  });

  it('is refused at the start if it cannot be written', () => {
    const file = join(newFile(), 'room.json');
    expectRefusal(() => openRoom({ file }), 'invalid-option', `${file} cannot be written. ENOENT`);
  });

  it.each([
    '',
    '{"game":',
    'null',
    '{"game":{}}',
    JSON.stringify({ game: fresh(), tokens: [null, null] }),
  ])('is named in the error if it cannot be read, and is left as it is: case %#', (text) => {
    const file = newFile();
    writeFileSync(file, text);
    expectRefusal(() => openRoom({ file }), 'invalid-save', file);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it.each([1, 3])('opens after a rematch for %d, and each seat keeps its token', (players) => {
    const [file, game] = [newFile(), fresh({ players })];
    const { controller, tokens } = roomWith({ file });
    const before = [...tokens];
    controller.load(game);
    const reopened = roomWith({ file });
    expect([reopened.controller.getGame(), reopened.tokens]).toEqual([game, tokens]);
    expect(new Set(tokens).size).toBe(players);
    reopened.controller.load(fresh());
    expect(reopened.tokens).toEqual(before);
  });

  // The files are what the servers of those releases wrote. They must never be written again.
  it.each([
    ['0.3.0', 2],
    ['0.4.0-rematch-for-three', 3],
    ['0.5.0-rematch-for-one', 1],
  ])('opens as %s left it', (name, players) => {
    const [file, text] = [newFile(), readFileSync(new URL(`rooms/${name}.json`, import.meta.url))];
    const stored = JSON.parse(text);
    writeFileSync(file, text);
    const { controller, tokens } = roomWith({ file });
    expect(copyOf(controller.getGame())).toEqual(stored.game);
    expect(tokens).toEqual([...stored.tokens, expect.any(String)].slice(0, players));
    expect(JSON.parse(readFileSync(file)).tokens.slice(0, 2)).toEqual(stored.tokens);
  });
});
