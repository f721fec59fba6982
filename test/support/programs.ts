import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Runs a command until the test ends, and gathers what it prints. `stop` sends it a signal. */
export function launchProgram(line, options) {
  const [command, ...words] = line.trim().split(' ');
  const child = spawn(command, words, options);
  const closed = once(child, 'close');
  const stop = (signal) => (child.kill(signal), closed);
  onTestFinished(() => stop('SIGKILL'));
  let [printed, complaints] = ['', ''];
  child.stdout.on('data', (chunk) => (printed += chunk));
  child.stderr.on('data', (chunk) => (complaints += chunk));
  return { closed, stop, printed: () => printed, complaints: () => complaints };
}
