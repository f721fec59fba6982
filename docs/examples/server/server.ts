import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { GameError } from 'memoria-de-baralho';
import { Server } from 'socket.io';
import { openRoom, type Room, type RoomOptions } from './room.js';

/** `origin` is the address of the page that may connect, such as `http://localhost:5173`. */
type Options = RoomOptions & { port?: number; origin?: string };

type Host = Pick<Room, 'controller' | 'tokens'> & { url: string; close: () => Promise<void> };

function serve(io: Server, room: Room): void {
  const seatOf = ({ token }: { token?: string }): number => room.tokens.indexOf(token ?? '');
  io.use(({ handshake }, next) =>
    next(seatOf(handshake.auth) < 0 ? new Error('No such token.') : undefined),
  );
  io.on('connection', (socket) => {
    const seat = seatOf(socket.handshake.auth);
    const leave = room.join(seat, (screen) => {
      if (seat < screen.rules.players) socket.emit('screen', screen);
      else socket.disconnect();
    });
    socket.on('disconnect', leave);
    // The controller checks the position, whatever it turns out to be.
    socket.on('flip', (stamp: unknown, position: number) => room.click(seat, stamp, position));
  });
}

/** Hosts one game on loopback. Give each player their own token. */
export async function hostGame({ port = 0, origin, ...options }: Options = {}): Promise<Host> {
  if (origin && !/^https?:\/\//i.test(origin)) {
    throw new GameError(
      'invalid-option',
      `The origin ${origin} must start with http:// or https://.`,
    );
  }
  const server = createServer();
  const io = new Server(server, {
    cors: { origin: origin ? new URL(origin).origin : false },
    maxHttpBufferSize: 1024,
    // By default, a connection that has gone silent would be noticed only after a whole turn.
    pingInterval: 5000,
    pingTimeout: 5000,
  });
  // The port is taken first, so that a second server on it fails before it touches the file.
  await once(server.listen(port, '127.0.0.1'), 'listening');
  try {
    const room = openRoom(options);
    serve(io, room);
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    async function close(): Promise<void> {
      room.close();
      server.closeAllConnections();
      await io.close();
    }
    return { url, tokens: room.tokens, controller: room.controller, close };
  } catch (error) {
    await io.close();
    throw error;
  }
}
