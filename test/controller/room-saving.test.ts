import { describe, expect, it, vi } from 'vitest';
import { view } from '../../src/index.js';
import { pass, settle, SOLO, useFakeTime } from '../support/controllers.js';
import { BOARD, fresh, pairsOf } from '../support/games.js';
import { FAULT, roomWith, slowSave, storeThat, watchConsole } from '../support/rooms.js';

useFakeTime();

describe('save', () => {
  it.each([
    ['nothing', undefined],
    ['null', null],
    ['a Map', new Map()],
  ])('that returns %s gets each change of the game before anybody is told of it', (_, outcome) => {
    const log = [];
    const { sit, ...room } = roomWith({
      save: (game) => (log.push(`saved ${view(game).step}`), outcome),
    });
    room.subscribe(({ step }) => log.push(`told ${step}`));
    room.flip(0);
    sit(0);
    room.load(fresh());
    expect(log).toEqual(['told 0', 'saved 1', 'told 1', 'told 1', 'saved 0', 'told 0']);
  });

  it('gets a move while nobody is connected, and each move of a listener before it joins', () => {
    const log = [];
    const room = roomWith({ game: SOLO, save: ({ revealed }) => log.push(`saved ${revealed}`) });
    const stop = room.on('flip', () => {
      stop();
      [1, 2].forEach(room.flip);
      room.join(0, ({ revealed }) => log.push(`sent ${revealed}`));
    });
    room.flip(0);
    expect(log).toEqual(['saved 0', 'saved 0,1', 'saved 2', 'sent 2']);
  });

  it('does not get the game that the room starts with, even if that is a copy', async () => {
    const save = vi.fn();
    const { close, sit } = roomWith({ game: { ...fresh() }, save });
    sit(0);
    await close();
    expect(save).not.toHaveBeenCalled();
  });

  it.each(['resolve', 'reject'])(
    'holds no play up, and gets only the latest game as soon as its promise ends: %s',
    async (ending) => {
      const { save, calls, saved } = slowSave();
      const player = roomWith({ game: SOLO, save, onError() {} }).sit(0);
      player.click(0, 1, 2);
      expect([saved(), player.screen.revealed]).toEqual([[[0]], [2]]);
      calls[0][ending]();
      await settle();
      calls[1].resolve();
      await settle();
      expect(saved()).toEqual([[0], [2]]);
    },
  );

  it('may return a query that has only then, which is run once and waited for', async () => {
    const { save, calls, saved } = slowSave();
    const query = (game) => ({ then: (resolve, reject) => void save(game).then(resolve, reject) });
    [0, 2].forEach(roomWith({ save: query }).flip);
    await settle();
    expect(saved()).toEqual([[0]]);
    calls[0].resolve();
    await settle();
    expect(saved()).toEqual([[0], [0, 2]]);
  });

  it('is not called again while it is running, though it plays a card itself', () => {
    const log = [];
    const room = roomWith({
      save({ revealed }) {
        log.push(`start ${revealed}`);
        room.flip(2);
        log.push('end');
      },
    });
    room.flip(0);
    expect(log).toEqual(['start 0', 'end', 'start 0,2', 'end']);
  });

  it('is not called again while it is running, though the wait for a retry ends', async () => {
    const { save, calls, saved } = slowSave();
    const { flip } = roomWith({ save, onError() {} });
    flip(0);
    calls[0].reject();
    await pass(500);
    flip(2);
    await pass(60_000);
    expect(saved()).toEqual([[0], [0, 2]]);
  });
});

describe.each(['throws', 'rejects'])('a save that %s', (failure) => {
  function outage(options) {
    const [store, printed] = [storeThat(failure), watchConsole()];
    return { store, printed, ...roomWith({ save: store.save, ...options }) };
  }

  it('is printed each time, and tried again after waits that double from 1 to 30 seconds', async () => {
    const { flip, printed, store } = outage();
    flip(0);
    await pass(121_000);
    expect(store.times.map((ms) => ms / 1000)).toEqual([0, 1, 3, 7, 15, 31, 61, 91, 121]);
    expect(printed).toEqual(store.times.map(() => FAULT));
  });

  it("leaves the store with the finished game within 30 seconds of the outage's end", async () => {
    const { getGame, sit, store } = outage();
    const players = [sit(0), sit(1)];
    for (const [turn, pair] of pairsOf(BOARD).entries()) {
      players[turn % 2].click(...pair);
      await pass(100);
    }
    await pass(3_600_000);
    store.isDown = false;
    await pass(30_000);
    expect([store.game, store.game.phase, vi.getTimerCount()]).toEqual([getGame(), 'over', 0]);
  });

  it('is followed at once by the save of a new move, which does not lengthen the wait', async () => {
    const { flip, store } = outage();
    flip(0);
    await pass(400);
    flip(2);
    await pass(2600);
    expect(store.times).toEqual([0, 400, 1000, 3000]);
  });

  it('is not tried again once a new move is stored, and the next outage starts from a second', async () => {
    const { flip, load, store } = outage();
    flip(0);
    await pass(4000);
    store.isDown = false;
    flip(2);
    await pass(56_000);
    store.isDown = true;
    load(fresh());
    await pass(1000);
    expect(store.times).toEqual([0, 1000, 3000, 4000, 60_000, 61_000]);
  });

  it('may have been stored all the same, so a load of the game before it is saved', async () => {
    const game = fresh();
    const { flip, load, store } = outage({ game });
    flip(0);
    await settle();
    store.isDown = false;
    load(game);
    expect(store.game).toBe(game);
  });

  it('needs no undoing: an onError that loads a game starts another save each time', async () => {
    const store = storeThat(failure);
    const onError = () => store.times.length < 50 && room.load(fresh());
    const room = roomWith({ save: store.save, onError });
    room.flip(0);
    await settle();
    expect(store.times).toEqual(Array(50).fill(0));
  });

  it('goes to the onError in force, and is not printed', async () => {
    const [{ configure, flip, printed }, onError] = [outage(), vi.fn()];
    configure({ onError });
    flip(0);
    await settle();
    expect([onError.mock.calls, printed]).toEqual([[[FAULT]], []]);
  });
});
