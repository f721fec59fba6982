// The server recipe's real client, on real timers, behind a proxy that delays and cuts connections.
import { createConcentration } from 'memoria-de-baralho';
import { expect, it } from 'vitest';
import { playerAt } from '../support/client.js';
import { fresh } from '../support/games.js';
import { host, newFile } from '../support/host.js';
import { proxyTo } from '../support/proxy.js';

/** The seat `far` is 100 ms from the server, each way. The other is beside it. */
async function matchWith(far, options) {
  const hosted = await host(options);
  const proxy = await proxyTo(hosted.url, 100);
  const players = hosted.tokens.map((token, seat) =>
    playerAt(seat === far ? proxy.url : hosted.url, token),
  );
  for (const [seat, player] of players.entries()) await player.sees({ seat });
  return { ...hosted, proxy, players };
}

it('plays both of two quick clicks, and no third', async () => {
  const { players, controller } = await matchWith(0);
  [0, 2, 4].forEach(players[0].flip);
  await players[0].sees({ phase: 'review' });
  expect(controller.getGame().revealed).toEqual([0, 2]);
});

it("plays a click that is on its way as a pair's review ends", async () => {
  const game = createConcentration({ faces: [...'abc'], layout: [0, 1, 2, 0, 1, 2] });
  const { players, controller } = await matchWith(0, { game });
  [0, 3].forEach(players[0].flip);
  await players[0].sees({ phase: 'review', flippable: [1, 2, 4, 5] });
  players[0].flip(1);
  controller.configure({ reviewMs: 0 });
  await players[0].sees({ scores: [1, 0], revealed: [1] });
  expect(players[0].screens.at(-2)).toMatchObject({ phase: 'first', scores: [1, 0] });
});

// Messages keep their order, so once a later click has been played, the earlier one has been judged.

it("ignores a click that was made while the screen showed the other's turn", async () => {
  const { players, controller } = await matchWith(1, { reviewMs: 0 });
  players[1].flip(4);
  [0, 2].forEach(controller.flip);
  await players[1].sees({ player: 1 });
  players[1].flip(5);
  await players[1].sees({ revealed: [5] });
});

it('ignores a click on the board before a rematch', async () => {
  const { players, controller } = await matchWith(0);
  players[0].flip(4);
  controller.load(fresh({ turnsPerPlayer: 3 }));
  await players[0].sees({ turnsLeft: 6 });
  players[0].flip(5);
  await players[0].sees({ revealed: [5] });
});

it('reconnects after a cut, and plays a click from meanwhile if its go is still running', async () => {
  const { players, proxy } = await matchWith(0);
  proxy.cut();
  await players[0].is('reconnecting');
  players[0].flip(4);
  proxy.mend();
  await players[0].sees({ revealed: [4] });
  expect(players[0].statuses).toEqual(['connected', 'reconnecting', 'connected']);
});

it('ignores a click from a cut if its go has ended, and shows what was missed', async () => {
  const { players, proxy, controller } = await matchWith(0, { reviewMs: 0 });
  proxy.cut();
  await players[0].is('reconnecting');
  players[0].flip(4);
  [0, 1].forEach(controller.flip);
  await players[1].sees({ player: 1 });
  [2, 3].forEach(players[1].flip);
  await players[1].sees({ player: 0 });
  proxy.mend();
  await players[0].sees({ scores: [50, 50] });
  players[0].flip(5);
  await players[0].sees({ revealed: [5] });
});

it('notices a connection that has gone silent, and comes back', async () => {
  const { players, proxy } = await matchWith(0);
  proxy.silence();
  await players[0].is('reconnecting');
  proxy.cut();
  proxy.mend();
  await players[0].is('connected');
  expect(players[1].statuses).toEqual(['connected']);
});

it('goes on after the server has closed and started again, and ignores a click from before', async () => {
  const file = newFile();
  const { players, close, url } = await matchWith(0, { file });
  players[0].flip(0);
  await players[0].sees({ revealed: [0] });
  await close();
  await players[0].is('reconnecting');
  players[0].flip(4);
  const { stamp } = players[0].screens.at(-1);
  await host({ file, port: Number(new URL(url).port) });
  await players[0].sees({ revealed: [0], stamp: expect.not.stringContaining(stamp) });
  players[0].flip(1);
  await players[1].sees({ revealed: [0, 1] });
});
