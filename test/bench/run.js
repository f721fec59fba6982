// Runs the benchmarks named as arguments, or all of them, each in a fresh process.
import { spawnSync } from 'node:child_process';

const ALL = ['engine', 'calls', 'saves', 'parsing', 'solver', 'frames', 'memory', 'rooms'];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;

if (!names.every((name) => ALL.includes(name))) {
  console.error(`The benchmarks are: ${ALL.join(', ')}.`);
  process.exit(2);
}
for (const name of names) {
  const options = { cwd: new URL('.', import.meta.url), stdio: 'inherit' };
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${name}.js`], options);
  if (status !== 0) process.exitCode = 1;
}
