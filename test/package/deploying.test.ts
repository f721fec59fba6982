// The server of “Many rooms and a database” beside a second process, and behind PgBouncer.
import { describe, expect, it } from 'vitest';
import { createTable } from '../../docs/examples/rooms/postgres.js';
import { clientAt, eventually } from '../support/client.js';
import { pairsOf, range } from '../support/games.js';
import { codeUnder } from '../support/guides.js';
import { proxyTo } from '../support/proxy.js';
import { useRoomsApp } from '../support/rooms-app.js';

const app = useRoomsApp();
const lossesIn = ({ complaints }) => complaints().split('was opened by another room').length - 1;

const CAME_BACK = ['connected', 'reconnecting', 'connected'];

/** A server behind a balancer, and a game that it has dealt. */
async function newMatch(options) {
  const server = await app.start(options);
  const [{ id, tokens }, balancer] = [await server.newGame(), await proxyTo(server.url, 0)];
  return { server, id, tokens, balancer, sit: (token) => clientAt(balancer.url, token) };
}

/** The same, with two players in the game, whose first card, 4, is stored. */
async function matchUnderWay(options) {
  const match = await newMatch(options);
  const players = match.tokens.map(match.sit);
  for (const player of players) await player.sees({ present: [true, true] });
  players[0].flip(4);
  await eventually(() => app.stored(match.id)).toMatchObject({ revealed: [4] });
  return { ...match, players };
}

describe('beside a second process', () => {
  it.each(['directly', 'through PgBouncer in transaction mode'])(
    'a host who waits comes over when the guest joins there, and loses no turn, %s',
    async (way) => {
      const isDirect = way === 'directly';
      const env = isDirect
        ? {}
        : { DATABASE_URL: await app.postgres.startPgBouncer('transaction') };
      const { server, id, tokens, balancer, sit } = await newMatch({ env });
      const host = sit(tokens[0]);
      await host.sees({ seat: 0 });
      [4, 5].forEach(host.flip);
      await eventually(() => app.stored(id)).toMatchObject({ player: 1 });
      const next = await app.start({ env });
      balancer.pointTo(next.url);
      const guest = sit(tokens[1]);

      for (const player of [host, guest]) await player.sees({ present: [true, true], player: 1 });
      guest.screens.at(-1).flippable.slice(0, 2).forEach(guest.flip);
      await host.sees({ player: 0, turnsPlayed: 2 });
      expect([host.statuses, (await app.stored(id)).skips]).toEqual([CAME_BACK, undefined]);
      expect([lossesIn(server), next.complaints()]).toEqual([1, '']);
    },
  );

  it('one player reloads, and the other comes over before the old room ends their turn', async () => {
    const { tokens, balancer, sit, players } = await matchUnderWay();
    balancer.pointTo((await app.start()).url);
    players[1].close();
    await sit(tokens[1]).sees({ present: [true, true], revealed: [4] });
    await eventually(() => players[0].statuses).toEqual(CAME_BACK);
    expect(players[0].screens.filter(({ player }) => player !== 0)).toEqual([]);
  });

  it('that process deals a rematch and exits, and the players of the finished game see it', async () => {
    const { server, id, tokens, sit } = await newMatch();
    const [players, dealt] = [tokens.map(sit), await app.stored(id)];
    for (const [turn, pair] of pairsOf(dealt.board).entries()) {
      await players[turn % 2].sees({ player: turn % 2, waitingFor: 'person' });
      pair.forEach(players[turn % 2].flip);
    }
    await eventually(() => app.stored(id)).toMatchObject({ phase: 'over' });
    const other = await app.start();
    expect(await other.rematch(tokens[0])).toBe(204);
    await other.stop('SIGTERM');

    for (const player of players) await player.sees({ result: null, present: [true, true] });
    players[0].flip(4);
    await eventually(() => app.stored(id)).toMatchObject({ turns: [], revealed: [4] });
    expect([players[0].statuses, lossesIn(server)]).toEqual([CAME_BACK, 1]);
  });

  it('one player reloads, the other loses one click, and both play on in the stored game', async () => {
    const { server, id, tokens, balancer, sit, players } = await matchUnderWay();
    const next = await app.start();
    balancer.pointTo(next.url);
    players[1].close();
    players[1] = sit(tokens[1]);
    await players[1].sees({ present: [false, true], revealed: [4] });

    players[0].flip(5);
    await players[1].sees({ present: [true, true], revealed: [4] });
    await players[0].sees({ present: [true, true], revealed: [4] });
    players[0].flip(6);
    await eventually(() => app.stored(id)).toMatchObject({ turns: [{ positions: [4, 6] }] });
    for (const player of players) await player.sees({ last: { positions: [4, 6] } });
    expect([await server.stop('SIGTERM'), lossesIn(server)]).toEqual([[0, null], 1]);
    expect(next.complaints()).toBe('');
  });

  it('that process answers a rematch in mid-game and exits, and the game is saved again', async () => {
    const { server, id, tokens, players } = await matchUnderWay();
    const other = await app.start();
    await other.rematch(tokens[0]);
    players[0].flip(5);
    await other.stop('SIGTERM');

    for (const player of players) {
      await eventually(() => player.statuses).toEqual(CAME_BACK);
      await player.sees({ present: [true, true], revealed: [4], paused: false });
    }
    players[0].flip(6);
    await eventually(() => app.stored(id)).toMatchObject({ turns: [{ positions: [4, 6] }] });
    expect(lossesIn(server)).toBe(1);
  });

  it('the players of a deleted game are refused at its next move', async () => {
    const { id, players } = await matchUnderWay();
    await app.pool.query('DELETE FROM memoria_games WHERE id = $1', [id]);
    players[0].flip(5);
    for (const { statuses } of players)
      await eventually(() => statuses).toEqual(['connected', 'reconnecting', 'refused']);
  });

  it('a host who waits in a deleted game is refused, with no move', async () => {
    const { id, tokens, sit } = await newMatch();
    const host = sit(tokens[0]);
    await host.sees({ seat: 0 });
    await app.pool.query('DELETE FROM memoria_games WHERE id = $1', [id]);
    await eventually(() => host.statuses).toEqual(['connected', 'reconnecting', 'refused']);
  });

  it('those that start together on an empty database all find the table', async () => {
    for (let round = 0; round < 10; round++) {
      await app.pool.query('DROP TABLE IF EXISTS memoria_games');
      await Promise.all(range(8).map(() => createTable(app.pool)));
      expect((await app.pool.query('SELECT FROM memoria_games')).rowCount).toBe(0);
    }
  });
});

it.each(['session', 'transaction'])(
  'plays through PgBouncer in %s mode, where Postgres gives up a save that waits for a lock',
  async (mode) => {
    const env = { DATABASE_URL: await app.postgres.startPgBouncer(mode) };
    const { server, id, players } = await matchUnderWay({ env });
    const lock = await app.lock('memoria_games');
    players[0].flip(5);
    await eventually(server.complaints).toContain('canceling statement due to statement timeout');
    await lock.release();
    await eventually(() => app.stored(id)).toMatchObject({ turns: [{ positions: [4, 5] }] });
  },
);

it('closes no room for a check that Postgres gives up, and prints nothing', async () => {
  const { server, id, players } = await matchUnderWay();
  const lock = await app.lock('memoria_games');
  await lock.isWaitedFor();
  await lock.isGivenUp();
  await lock.release();
  players[0].flip(5);
  await eventually(() => app.stored(id)).toMatchObject({ turns: [{ positions: [4, 5] }] });
  expect([players[0].statuses, server.complaints()]).toEqual([['connected'], '']);
});

it("lets a script with the page's pool end, though it leaves a room open", async () => {
  const script = `${codeUnder('rooms', 'Starting')}\nawait openRoom(pool, await newGame());`;
  const { closed, complaints } = app.launch({ edit: () => script });
  expect([await closed, complaints()]).toEqual([[0, null], '']);
});
