import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import {
  createGame,
  endTurn,
  type Game,
  GameError,
  reveal,
  type View,
  view,
} from 'memoria-de-baralho';

const MAX_BODY_BYTES = 1024;

interface Options {
  game?: Game;
  port?: number;
  reviewMs?: number;
}

class Refusal extends Error {
  readonly status: number;

  constructor(status: number, code: string) {
    super(code);
    this.status = status;
  }
}

async function readMove(request: IncomingMessage): Promise<{ step: unknown; position: number }> {
  let body = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk as Buffer]);
    if (body.length > MAX_BODY_BYTES) throw new Refusal(413, 'too-large');
  }
  try {
    // The engine checks the position, whatever it turns out to be.
    const { step, position } = JSON.parse(body.toString()) as { step: unknown; position: number };
    if (Number.isInteger(step)) return { step, position };
  } catch {
    // It is refused below.
  }
  throw new Refusal(400, 'malformed');
}

/**
 * Hosts one game on loopback. Give each player their own token.
 * `GET /view` answers with the view, and `POST /reveal` takes `{ step, position }`.
 */
export async function hostGame({
  game = createGame(),
  port = 0,
  reviewMs = 1500,
}: Options = {}): Promise<{
  server: Server;
  tokens: string[];
}> {
  const tokens = game.scores.map(() => randomUUID());

  async function answer(request: IncomingMessage): Promise<View> {
    const seat = tokens.findIndex((token) => request.headers.authorization === `Bearer ${token}`);
    if (seat < 0) throw new Refusal(401, 'unknown-player');
    if (request.method === 'GET' && request.url === '/view') return view(game);
    if (request.method !== 'POST' || request.url !== '/reveal') throw new Refusal(404, 'not-found');

    const { step, position } = await readMove(request);
    // Nothing is awaited from here on, so no other request can slip in between check and move.
    if (seat !== game.player) throw new Refusal(403, 'not-your-turn');
    if (step !== view(game).step) throw new Refusal(409, 'stale-step');
    game = reveal(game, position);
    // The server ends the turn, so a player cannot hide the cards before the other has seen them.
    if (game.phase === 'review') setTimeout(() => (game = endTurn(game)), reviewMs).unref();
    return view(game);
  }

  const server = createServer((request, response) => {
    const send = (status: number, body: object): void => {
      // Closing the connection drops whatever is left of a refused body.
      response.writeHead(status, { 'content-type': 'application/json', connection: 'close' });
      response.end(JSON.stringify(body));
    };
    answer(request).then(
      (table) => send(200, table),
      (error: unknown) => {
        if (error instanceof Refusal) send(error.status, { error: error.message });
        else if (error instanceof GameError) send(422, { error: error.code });
        else send(500, { error: 'internal' });
      },
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, tokens };
}
