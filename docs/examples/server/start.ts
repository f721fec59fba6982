import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { createGame } from 'memoria-de-baralho';
import { hostGame } from './server.js';

const game = createGame();

function quit(signal: NodeJS.Signals): void {
  // With no listener, the signal ends a process even in a read that hangs, which `exit` waits for.
  process.removeAllListeners(signal).kill(process.pid, signal);
  // A container's first process ignores it, though.
  process.exit(1);
}

async function main({ PORT = '8080', ORIGIN = 'http://localhost:5173' }): Promise<void> {
  // The file holds the board and the tokens, and a development server would serve it from the app's folder.
  const file = join(homedir(), '.memoria-de-baralho', `room-${Number(PORT)}.json`);
  mkdirSync(dirname(file), { recursive: true });
  const { url, tokens, close } = await hostGame({ game, file, port: Number(PORT), origin: ORIGIN });
  let isStopping = false;
  function stop(): void {
    // npm passes a Ctrl-C on to a process that has already had it.
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.on('SIGINT', quit).on('SIGTERM', quit), 1000).unref();
    void close();
    console.log('The server stops as soon as the game is saved. Ctrl-C again stops it at once.');
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
  console.log(`The game is kept in ${file}\nFor a new game, delete that file and start again.`);
  for (const [seat, token] of tokens.entries())
    console.log(`Player ${seat + 1}: ${ORIGIN}#url=${url}&token=${token}`);
}

main(process.env).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
