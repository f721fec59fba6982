import { describe, expect, it, vi } from 'vitest';
import { GameError } from '../../src/index.js';
import { pass, settle, slowBot, SOLO, useFakeTime, wait } from '../support/controllers.js';
import { flip, fresh, play } from '../support/games.js';
import {
  FAULT,
  rethrow,
  roomWith,
  slowSave,
  storeThat,
  unhandledIn,
  watchConsole,
} from '../support/rooms.js';

useFakeTime();

describe('a closed room', () => {
  it('has no timer, and lets nothing be played or sent', async () => {
    const [save, listener] = [vi.fn(), vi.fn()];
    const { now, sit, ...room } = roomWith({ save, onError() {} });
    const players = [sit(0), sit(1)];
    const unsubscribe = room.subscribe(listener);
    await room.close();
    const closed = now();
    expect([closed.deadline, vi.getTimerCount()]).toEqual([null, 0]);
    room.resume();
    room.load(SOLO);
    room.configure({ bots: [() => 0] });
    room.flip(0);
    players[0].click(0);
    players.push(sit(1));
    for (const { leave } of players) leave();
    unsubscribe();
    expect(vi.getTimerCount()).toBe(0);
    expect(now()).toBe(closed);
    expect(players.map(({ screens }) => screens.length)).toEqual([2, 1, 0]);
    expect([save.mock.calls.length, listener.mock.calls.length]).toEqual([0, 1]);
  });

  it('has no timer though its last player has only just left', async () => {
    const { close, sit } = roomWith();
    sit(0).leave();
    await close();
    expect(vi.getTimerCount()).toBe(0);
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
});

describe.each([
  ['join', (room) => room.sit(0)],
  ['load', (room) => room.load(SOLO)],
])('%s on a closed room', (name, call) => {
  const message = expect.stringMatching(`${name}.*Open a new room`);

  it('prints room-closed by default, with what to do, and does not throw', async () => {
    const [room, printed] = [roomWith(), watchConsole()];
    await room.close();
    call(room);
    expect(printed).toMatchObject([{ code: 'room-closed', message }]);
    expect(printed[0]).toBeInstanceOf(GameError);
  });

  it('is reported while the last save is still on its way, and saves nothing', () => {
    const [{ save, saved }, onError] = [slowSave(), vi.fn()];
    const room = roomWith({ save, onError });
    room.flip(4);
    void room.close();
    call(room);
    expect(onError.mock.calls).toMatchObject([[{ code: 'room-closed' }]]);
    expect([saved(), room.getGame().revealed]).toEqual([[[4]], [4]]);
  });

  it('is reported once, even to an onError that joins and loads', async () => {
    const onError = vi.fn(() => [room.sit(1), room.load(SOLO)]);
    const room = roomWith({ onError });
    await room.close();
    call(room);
    call(room);
    expect(onError.mock.calls).toMatchObject([[{ code: 'room-closed', message }]]);
  });
});

describe('a listener that closes the room', () => {
  it('keeps the result from no player, and the end from no other listener', () => {
    const { sit, ...room } = roomWith({ game: flip(fresh({ turnsPerPlayer: 1 }), 0, 1, 2, 3) });
    const onEnd = vi.fn();
    room.subscribe((snapshot) => snapshot.result && room.close());
    room.on('end', onEnd);
    const players = [sit(0), sit(1)];
    wait(100);
    const last = players.map(({ screen }) => [screen.result?.scores, screen.paused]);
    expect(last).toEqual(Array(2).fill([[50, 50], false]));
    expect(onEnd).toHaveBeenCalledOnce();
  });

  it('keeps nothing from the player whose arrival made it close', () => {
    const { close, sit, sitWith } = roomWith({
      game: play(fresh({ turnsPerPlayer: 1 }), 0, 1, 2, 3),
    });
    sitWith(0, ({ present }) => present[1] && close());
    expect(sit(1).screens).toMatchObject([{ phase: 'over' }]);
  });

  it('waits for the save of a card that it has just played', async () => {
    const [{ save, calls, saved }, isClosed] = [slowSave(), vi.fn()];
    const { sit, ...room } = roomWith({ save });
    const player = sit(0);
    room.subscribe(() => room.flip(4) && room.close().then(isClosed));
    await settle();
    expect([saved(), player.screen.revealed, isClosed.mock.calls]).toEqual([[[4]], [4], []]);
    calls[0].resolve();
    await settle();
    expect(isClosed).toHaveBeenCalled();
  });
});

describe('close', () => {
  it('waits for the running save and the one after it', async () => {
    const [{ save, calls, saved }, isClosed] = [slowSave(), vi.fn()];
    const { close, flip } = roomWith({ save });
    [0, 2].forEach(flip);
    void close().then(isClosed);
    for (const at of [0, 1]) {
      await settle();
      expect(isClosed).not.toHaveBeenCalled();
      calls[at].resolve();
    }
    await settle();
    expect([isClosed.mock.calls.length, saved()]).toEqual([1, [[0], [0, 2]]]);
  });

  describe.each(['throws', 'rejects'])('after a save that %s', (failure) => {
    async function outage(onError = () => {}) {
      const store = storeThat(failure);
      const room = roomWith({ save: store.save, onError() {} });
      room.flip(0);
      await pass(400);
      room.configure({ onError });
      return { ...room, store };
    }

    it('tries at once, and then no timer is left', async () => {
      const { close, getGame, store } = await outage();
      store.isDown = false;
      const closing = close();
      expect(store.game).toBe(getGame());
      await closing;
      expect([store.times, vi.getTimerCount()]).toEqual([[0, 400], 0]);
    });

    it('goes on trying, and resolves when the game is stored, however often it is called', async () => {
      const [{ close, getGame, store }, isClosed] = [await outage(), vi.fn()];
      void close().then(isClosed);
      await pass(3600);
      void close().then(isClosed);
      store.isDown = false;
      await pass(2999);
      expect(isClosed).not.toHaveBeenCalled();
      await pass(1);
      expect([isClosed.mock.calls.length, store.game]).toEqual([2, getGame()]);
      expect([store.times, vi.getTimerCount()]).toEqual([[0, 400, 1000, 3000, 7000], 0]);
    });

    it('may be called by onError', async () => {
      const { close, store } = await outage(() => void close());
      await pass(2600);
      expect(store.times).toEqual([0, 1000, 1000, 3000]);
    });

    it('neither throws nor rejects though onError throws', async () => {
      const { close, getGame, store } = await outage(rethrow);
      expect(await unhandledIn(() => void close())).toEqual([FAULT]);
      store.isDown = false;
      wait(600);
      await close();
      expect(store.game).toBe(getGame());
    });
  });
});
