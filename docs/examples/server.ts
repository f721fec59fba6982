import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { Snapshot } from 'memoria-de-baralho/controller';
import { openRoom, type Room, type RoomOptions } from './room.js';

const MAX_BODY_BYTES = 1024;

interface Options extends RoomOptions {
  port?: number;
  /** The origin of the page that may call the server, such as `http://localhost:5173`. */
  origin?: string;
}

/** What a client gets: the snapshot, its own seat, and the server's time. */
export interface Answer extends Snapshot {
  readonly stamp: string;
  readonly seat: number;
  readonly now: number;
}

interface Move {
  stamp: string;
  position: number;
}

class Refusal extends Error {
  readonly status: number;

  constructor(status: number, code: string) {
    super(code);
    this.status = status;
  }
}

async function readMove(request: IncomingMessage): Promise<Move> {
  let body = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk as Buffer]);
    if (body.length > MAX_BODY_BYTES) throw new Refusal(413, 'too-large');
  }
  try {
    // The controller checks the position, whatever it turns out to be.
    const { stamp, position } = JSON.parse(body.toString()) as Move;
    if (typeof stamp === 'string') return { stamp, position };
  } catch {
    // It is refused below.
  }
  throw new Refusal(400, 'malformed');
}

function play({ controller, getStamp }: Room, seat: number, { stamp, position }: Move): void {
  if (seat !== controller.getSnapshot().player) throw new Refusal(403, 'not-your-turn');
  if (stamp !== getStamp()) throw new Refusal(409, 'stale-stamp');
  if (!controller.flip(position)) throw new Refusal(422, 'not-flippable');
}

async function answer(room: Room, request: IncomingMessage): Promise<Answer> {
  const token = /^bearer +(.+)/i.exec(request.headers.authorization ?? '')?.[1];
  const seat = room.tokens.findIndex((known) => known === token);
  if (seat < 0) throw new Refusal(401, 'unknown-player');
  room.hearFrom(seat);
  const route = `${request.method} ${request.url}`;
  if (route === 'POST /reveal') play(room, seat, await readMove(request));
  else if (route === 'POST /resume') room.controller.resume();
  else if (route !== 'GET /view') throw new Refusal(404, 'not-found');
  return { ...room.controller.getSnapshot(), stamp: room.getStamp(), seat, now: Date.now() };
}

function listenerFor(room: Room, origin: string | undefined): RequestListener {
  return (request, response) => {
    const send = (status: number, body: object): void => {
      if (status === 401) response.setHeader('www-authenticate', 'Bearer');
      // Closing the connection drops whatever is left of a refused body.
      response.writeHead(status, { 'content-type': 'application/json', connection: 'close' });
      response.end(JSON.stringify(body));
    };
    if (origin) {
      response.setHeader('access-control-allow-origin', origin);
      response.setHeader('access-control-allow-headers', 'authorization, content-type');
      // A browser sends a preflight request first, with no token.
      if (request.method === 'OPTIONS') return send(200, {});
    }
    answer(room, request).then(
      (body) => send(200, body),
      (error: unknown) => {
        if (error instanceof Refusal) send(error.status, { error: error.message });
        else send(500, { error: 'internal' });
      },
    );
  };
}

/** Hosts one game on loopback. Give each player their own token. */
export async function hostGame({ port = 0, origin, ...options }: Options = {}): Promise<
  Pick<Room, 'controller' | 'tokens'> & { server: Server }
> {
  // The room opens only once the port is ours, so no game runs on that nobody can reach.
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stopListening = server.close.bind(server);
  try {
    const room = openRoom(options);
    server.on('request', listenerFor(room, origin));
    // The 'close' event waits for every connection, and by then a new process may own the file.
    server.close = (callback) => {
      room.close();
      server.closeAllConnections();
      return stopListening(callback);
    };
    return { server, controller: room.controller, tokens: room.tokens };
  } catch (error) {
    stopListening();
    throw error;
  }
}
