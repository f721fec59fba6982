import { cpus } from 'node:os';

export function heading(title) {
  console.log(`\n${title} (Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model})`);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function figure(value) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function line(name, text) {
  console.log(`  ${name.padEnd(44)} ${text}`);
}

/** Prints a measure beside its target. A miss fails the run, after the rest has been measured. */
export function target(name, value, { min = -Infinity, max = Infinity }) {
  const met = value >= min && value <= max;
  const wanted = max === Infinity ? `at least ${figure(min)}` : `at most ${figure(max)}`;
  line(name, `${figure(value)}, wanted ${wanted}: ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Calls `work(0)`, `work(1)` and so on for about `duration` ms, and returns the calls a second. */
export function perSecond(work, duration) {
  const start = performance.now();
  let calls = 0;
  // The clock is read ever more rarely, so that reading it costs the quickest work nothing.
  do for (const end = calls + 1 + (calls >> 3); calls < end; calls++) work(calls);
  while (performance.now() - start < duration);
  return (1000 * calls) / (performance.now() - start);
}

/** What the heap holds once its garbage is gone. It needs `--expose-gc`. */
export function heldMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}
