// The server of “Many rooms and a database” at a signal.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { eventually } from '../support/client.js';
import { AS_PROCESS_1, CAN_BE_PROCESS_1 } from '../support/programs.js';
import { COMMAND, useRoomsApp } from '../support/rooms-app.js';

const app = useRoomsApp();

/** A server whose database has gone silent, and which has a card to save. */
async function withUnsavedCard(options) {
  const { network, env } = await app.throughProxy();
  const server = await app.start({ ...options, env });
  const { id, tokens } = await server.newGame();
  const player = server.sit(tokens[0]);
  await player.sees({ seat: 0 });
  network.silence();
  player.flip(4);
  await player.sees({ revealed: [4] });
  const hasWaited = () => eventually(server.complaints).toContain('Query read timeout');
  return { ...server, network, id, tokens, player, hasWaited };
}

async function expectSavedOnceMended({ closed, id, network }) {
  network.mend();
  expect([await closed, (await app.stored(id)).revealed]).toEqual([[0, null], [4]]);
}

it('at a signal, it lets the players go only when their games are stored, and seats no other', async () => {
  const server = await withUnsavedCard();
  void server.stop('SIGTERM');
  await server.hasWaited();
  const late = server.sit(server.tokens[1]);
  await late.is('reconnecting');
  await eventually(server.complaints).toContain('connection timeout');
  expect([server.player.statuses, late.screens]).toEqual([['connected'], []]);
  await expectSavedOnceMended(server);
  await server.player.is('reconnecting');
});

it('signals that come together count as one', async () => {
  const server = await withUnsavedCard();
  for (const signal of ['SIGINT', 'SIGINT', 'SIGTERM']) {
    void server.stop(signal);
    await sleep(50);
  }
  await expectSavedOnceMended(server);
});

it('one Ctrl-C under npm start, with bash as its shell, waits for the save', async () => {
  app.run(`npm pkg set scripts.start="${COMMAND}"`);
  const command = 'npm start --script-shell=bash';
  const server = await withUnsavedCard({ command, detached: true });
  void server.stop('SIGINT');
  await server.hasWaited();
  await expectSavedOnceMended(server);
});

it.each([
  ['SIGTERM', 'SIGINT'],
  ['SIGINT', 'SIGTERM'],
])('it waits after %s, and ends at once at a later %s', async (first, second) => {
  const { stop, hasWaited } = await withUnsavedCard();
  void stop(first);
  await hasWaited();
  expect(await stop(second)).toEqual([null, second]);
});

it.runIf(CAN_BE_PROCESS_1).each(['SIGTERM', 'SIGINT'])(
  "as a container's first process, it ends at a later %s too",
  async (signal) => {
    const command = `${AS_PROCESS_1} ${COMMAND}`;
    const { stop, hasWaited } = await withUnsavedCard({ command, detached: true });
    void stop('SIGTERM');
    await hasWaited();
    expect(await stop(signal)).toEqual([1, null]);
  },
);
