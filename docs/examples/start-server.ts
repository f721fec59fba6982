import type { AddressInfo } from 'node:net';
import { hostGame } from './server.js';

async function main({ PORT = '8080', ORIGIN = '' }: NodeJS.ProcessEnv): Promise<void> {
  const { server, tokens } = await hostGame({
    port: Number(PORT),
    origin: ORIGIN,
    file: 'room.json',
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  console.log(
    tokens.map((token, seat) => `Player ${seat + 1}: url ${url} token ${token}`).join('\n'),
  );
}

main(process.env).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
