// A room needs no particular transport. Here it plays over MessageChannel, on the real clock.
import { expect, it } from 'vitest';
import { createRoom } from '../../src/controller/index.js';
import { BOARD, fresh, pairsOf } from '../support/games.js';

const TURNS = [[0, 2], ...pairsOf(BOARD)];

/** A player who knows only their end of the channel. Resolves with the result that they are sent. */
function playOver(port) {
  return new Promise((resolve) => {
    port.onmessage = ({ data: { phase, player, result, revealed, seat, stamp, turnsPlayed } }) => {
      if (result) resolve(result);
      else if (player === seat && phase !== 'review')
        port.postMessage([stamp, TURNS[turnsPlayed][revealed.length]]);
    };
  }).finally(() => port.close());
}

it('plays a whole match over MessageChannel', async () => {
  const room = createRoom(fresh(), { reviewMs: 1, turnMs: 60_000 });
  const results = [0, 1].map((seat) => {
    const { port1, port2 } = new MessageChannel();
    const { flip } = room.join(seat, (snapshot) => port1.postMessage(snapshot));
    port1.onmessage = ({ data }) => flip(...data);
    return playOver(port2);
  });
  expect(await Promise.all(results)).toMatchObject(
    Array(2).fill({ winner: 0, scores: [180, 150] }),
  );
  await room.close();
});
