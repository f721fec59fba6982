import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Put before a `detached` command, this makes it process 1, as in a container. It needs Linux. */
export const AS_PROCESS_1 = 'unshare --map-root-user --pid --fork';
export const CAN_BE_PROCESS_1 = spawnSync(`${AS_PROCESS_1} true`, { shell: true }).status === 0;

/**
 * Runs a command until the test ends, and gathers what it prints. `stop` sends it a signal. If it is
 * `detached`, its children get the signal too, as they do a terminal's Ctrl-C.
 */
export function launchProgram(line, options) {
  const [command, ...words] = line.trim().split(' ');
  const child = spawn(command, words, options);
  const closed = once(child, 'close');
  function stop(signal) {
    const isRunning = child.exitCode === null && child.signalCode === null;
    if (isRunning) process.kill(options.detached ? -child.pid : child.pid, signal);
    return closed;
  }
  onTestFinished(() => stop('SIGKILL'));
  let [printed, complaints] = ['', ''];
  child.stdout.on('data', (chunk) => (printed += chunk));
  child.stderr.on('data', (chunk) => (complaints += chunk));
  return { closed, stop, printed: () => printed, complaints: () => complaints };
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
