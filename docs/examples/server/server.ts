import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { createGame, type Game, GameError } from 'memoria-de-baralho';
import { createRoom, type Room, type RoomOptions } from 'memoria-de-baralho/controller';
import { Server, type ServerOptions, type Socket as Link } from 'socket.io';
import { openFile } from './room-file.js';

/** `game` is played if `file` holds none. `origin` is the page's, such as `http://localhost:5173`. */
type Hosting = { game?: Game; file?: string; port?: number; origin?: string };

type Host = { url: string; tokens: string[]; controller: Room; close: () => Promise<void> };

/** CORS does not cover WebSockets, so the server checks a page's origin itself. */
function allowOnly(address?: string): Partial<ServerOptions> {
  if (address && !/^https?:\/\//i.test(address))
    throw new GameError('invalid-option', `The origin ${address} must start with http(s)://.`);
  const allowed = address ? new URL(address).origin : false;
  let lastRefused: string | undefined;
  return {
    cors: { origin: allowed },
    allowRequest({ headers: { origin } }, answer) {
      if (origin === undefined || origin === allowed) return answer(null, true);
      const page = encodeURI(origin);
      const fault = `A page at ${page} was refused, as the origin is ${allowed || 'not set'}.`;
      if (page !== lastRefused) console.error(`${fault} If it is yours, set ORIGIN=${page}`);
      lastRefused = page;
      answer('This origin is not allowed.', false);
    },
  };
}

function serve(io: Server, room: Room, tokens: readonly string[]): void {
  const seatOf = ({ handshake }: Link): number => tokens.indexOf(handshake.auth.token as string);
  io.use((socket, next) => next(seatOf(socket) < 0 ? new Error('No seat.') : undefined));
  io.on('connection', (socket) => {
    const seat = seatOf(socket);
    // A rematch may have taken the seat away since the token was checked.
    if (seat < 0) return void socket.disconnect();
    const { flip, leave } = room.join(seat, (snapshot) =>
      seat < snapshot.rules.players ? socket.emit('screen', snapshot) : socket.disconnect(),
    );
    socket.on('flip', flip).on('disconnect', leave);
  });
}

/** Hosts one game on loopback. Give each player their own token. */
export async function hostGame(options: Hosting & Omit<RoomOptions, 'save'> = {}): Promise<Host> {
  const { game = createGame(), file, port = 0, origin, ...given } = options;
  const { reviewMs = 1500, turnMs = 30_000 } = given;
  const sockets = new Set<Socket>();
  const server = createServer().on('connection', (socket) =>
    sockets.add(socket.on('close', () => sockets.delete(socket))),
  );
  // By default, a connection that has gone silent would be noticed only after a whole turn.
  const limits = { maxHttpBufferSize: 1024, pingInterval: 5000, pingTimeout: 5000 };
  const io = new Server(server, { ...limits, ...allowOnly(origin) });
  // The port is taken first, so that a second server on it fails before it touches the file.
  await once(server.listen(port, '127.0.0.1'), 'listening');
  try {
    const { saved, tokens, save } = openFile(file);
    const room = createRoom(saved ?? game, { ...given, reviewMs, turnMs, save });
    save(room.getGame());
    serve(io, room, tokens);
    async function close(): Promise<void> {
      // A silent WebSocket would hold a polite close up for 30 seconds.
      for (const socket of sockets) socket.destroy();
      // The port is held until the game is saved, so that no second server opens an old file.
      server.on('connection', (socket) => socket.destroy());
      await room.close();
      await io.close();
    }
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return { url, tokens, controller: room, close };
  } catch (error) {
    await io.close();
    throw error;
  }
}
