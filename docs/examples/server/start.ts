import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { hostGame } from './server.js';

async function main({ PORT = '8080', ORIGIN = 'http://localhost:5173' }): Promise<void> {
  // The file holds the board and the tokens, and a development server would serve it from the app's folder.
  const file = join(homedir(), '.memoria-de-baralho', `room-${Number(PORT)}.json`);
  mkdirSync(dirname(file), { recursive: true });
  const { url, tokens, close } = await hostGame({ port: Number(PORT), origin: ORIGIN, file });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());
  const links = tokens.map(
    (token, seat) => `Player ${seat + 1}: ${ORIGIN}#url=${url}&token=${token}`,
  );
  console.log([`The game is kept in ${file}`, ...links].join('\n'));
}

main(process.env).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
