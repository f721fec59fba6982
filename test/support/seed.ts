import fc from 'fast-check';

function setting(name, fallback, min) {
  const value = Number(process.env[name] || fallback);
  if (Number.isInteger(value) && value >= min) return value;
  throw new Error(`${name} must be a whole number from ${min}.`);
}

fc.configureGlobal({
  seed: setting('PROPERTY_SEED', 1, 0),
  numRuns: setting('PROPERTY_RUNS', 100, 1),
});
