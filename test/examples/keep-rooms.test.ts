// The keeper's six rules are properties, in test/properties/keep-rooms.test.ts.
import { expect, it, vi } from 'vitest';
import { keepRooms } from '../../docs/examples/rooms/keep-rooms.js';
import { createRoom } from '../../src/controller/index.js';
import { pass, SOLO, useFakeTime } from '../support/controllers.js';
import { fresh } from '../support/games.js';
import { fail, FAULT } from '../support/rooms.js';

useFakeTime();

/** A keeper of one game, whose store takes five seconds for a save. */
function keeperOfSlowStore(options) {
  const store = { game: fresh() };
  async function save(game) {
    await new Promise((resolve) => setTimeout(resolve, 5000));
    store.game = game;
  }
  const open = () => createRoom(store.game, { save, turnMs: 30_000 });
  return { ...keepRooms(open, options), store };
}

/** A player, whose task lasts until their link closes. */
function connect(keeper, seat) {
  const player = {};
  void keeper.use('id', async (room) => {
    const { flip, leave } = room.join(seat, (screen) => (player.screen = screen));
    player.click = (position) => flip(player.screen.stamp, position);
    await new Promise((resolve) => (player.disconnect = resolve));
    leave();
  });
  return player;
}

it('sends a player who is back while their room closes the game, with their last click in it', async () => {
  const keeper = keeperOfSlowStore({ idleMs: 0 });
  const player = connect(keeper, 0);
  await pass(0);
  player.click(4);
  player.disconnect();
  await pass(1000);
  const back = connect(keeper, 0);
  await pass(4000);
  expect([back.screen.revealed, back.click(5)]).toEqual([[4], true]);
});

it('plays and stores a rematch that comes while the room closes', async () => {
  const { use, store } = keeperOfSlowStore({ idleMs: 0 });
  await use('id', (room) => room.flip(4));
  await pass(1000);
  void use('id', (room) => room.load(SOLO));
  await pass(9000);
  expect(store.game).toBe(SOLO);
});

it("lets the clock go on from where it was, when a room's last player reloads", async () => {
  const keeper = keeperOfSlowStore();
  const players = [0, 1].map((seat) => connect(keeper, seat));
  await pass(20_000);
  for (const player of players) player.disconnect();
  await pass(2000);
  const back = connect(keeper, 0);
  await pass(0);
  expect(back.screen.deadline - back.screen.now).toBe(10_000);
});

it('takes an opening that throws at once for one that failed', async () => {
  const { use } = keepRooms(vi.fn(() => createRoom(SOLO)).mockImplementationOnce(fail));
  await expect(use('id', (room) => room.getGame())).rejects.toBe(FAULT);
  await expect(use('id', (room) => room.getGame())).resolves.toBe(SOLO);
});

it("gives the ids 77 and '77' one room", async () => {
  const open = vi.fn(() => createRoom(SOLO));
  const { use } = keepRooms(open);
  await use(77, (room) => room.flip(4));
  const { revealed } = await use('77', (room) => room.getGame());
  expect([revealed, open.mock.calls]).toEqual([[4], [['77']]]);
});

it.each([Infinity, 2 ** 31, -1, NaN])(
  'refuses an idleMs of %d, which no timer can wait',
  (idleMs) => {
    expect(() => keepRooms(fail, { idleMs })).toThrow(`to 2147483647, but is ${idleMs}.`);
  },
);
