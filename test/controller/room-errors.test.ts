// That a real process lives through these is tried in test/package/room.test.ts.
import { describe, expect, it, vi } from 'vitest';
import { pass, settle, useFakeTime, wait } from '../support/controllers.js';
import { fail, FAULT, rethrow, roomWith, storeThat, watchConsole } from '../support/rooms.js';

useFakeTime();

describe.each([
  ['throws', fail],
  ['rejects', async () => fail()],
])('by default, the error is printed of what %s:', (_, broken) => {
  it('a send, while the other player joins, flips and leaves', async () => {
    const [{ sit, sitWith }, printed] = [roomWith(), watchConsole()];
    const unlucky = sitWith(1, broken);
    const player = sit(0);
    player.click(0);
    player.leave();
    await settle();
    expect(player.screen).toMatchObject({ revealed: [0], present: [true, true] });
    expect([unlucky.screens.length, printed]).toEqual([4, Array(4).fill(FAULT)]);
  });

  it('a subscriber or the listener of an event', async () => {
    const [{ sit, ...room }, printed] = [roomWith({ onError: undefined }), watchConsole()];
    const player = sit(0);
    room.subscribe(broken);
    room.on('flip', broken);
    player.click(0);
    await settle();
    expect([player.screen.revealed, printed]).toEqual([[0], Array(3).fill(FAULT)]);
  });

  it('a bot, whose game is paused until resume', async () => {
    const bot = vi.fn(() => 3).mockImplementationOnce(broken);
    const [{ resume, sit }, printed] = [roomWith({ bots: [bot] }), watchConsole()];
    const player = sit(1);
    await pass(700);
    expect([player.screen.paused, printed]).toEqual([true, [FAULT]]);
    resume();
    wait(700);
    expect(player.screen.revealed).toEqual([3]);
  });
});

describe('an onError that throws', () => {
  it("is called once for a save's error, after the players are told, and the save is tried again", () => {
    const [store, onError] = [storeThat('throws'), vi.fn(rethrow)];
    const player = roomWith({ save: store.save, onError }).sit(0);
    expect(() => player.click(0)).toThrow(FAULT);
    expect([player.screen.revealed, onError.mock.calls.length]).toEqual([[0], 1]);
    expect(() => wait(1000)).toThrow(FAULT);
    store.isDown = false;
    wait(2000);
    expect(store.game.revealed).toEqual([0]);
  });

  it('makes the join of a broken send throw, which then holds no seat', () => {
    const { join, sit } = roomWith({ onError: rethrow });
    const [first, send] = [sit(0), vi.fn(fail)];
    expect(() => join(1, send)).toThrow(FAULT);
    expect([first.screen.present, send.mock.calls.length]).toEqual([[true, false], 1]);
  });
});
