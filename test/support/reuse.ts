// Every property starts from the same seed, so those on one arbitrary would all make the same cases.
import fc from 'fast-check';

/** The same cases, each made once. It must be a property's only arbitrary. Shrinking works as ever. */
export function reused(arbitrary) {
  const made = new Map();
  return Object.assign(new fc.Arbitrary(), {
    generate(random, bias) {
      const key = `${random.getState()} ${bias}`;
      if (!made.has(key)) {
        const { value, context } = arbitrary.generate(random, bias);
        // By default, a value that holds a scheduler would be cloned for each property.
        made.set(key, new fc.Value(value, context, () => value));
      }
      return made.get(key);
    },
    canShrinkWithoutContext: (value) => arbitrary.canShrinkWithoutContext(value),
    shrink: (value, context) => arbitrary.shrink(value, context),
  });
}

/** Plays each case once, and gives every property that asks the same record of it. */
export function recorded(play) {
  const records = new WeakMap();
  return (value) => {
    if (!records.has(value)) records.set(value, play(value));
    return records.get(value);
  };
}
