// A word list can use a face in several entries.
import { lookOf } from './looks.js';

/** The two halves of a pair. They are the same face, unless the pair has unlike halves. */
export type Entry = readonly [string, string];

/** Where a face stands in a list: the index of its entry, and which half it is. */
export interface Use {
  readonly index: number;
  readonly half: number;
}

/** Two uses of one face in different entries, the earlier first. */
export type Repeat = readonly [Use, Use];

/** Links each use of a face to its use in an earlier entry. With a layout, only its entries count. */
export function repeatsIn(entries: readonly Entry[], layout?: readonly number[]): Repeat[] {
  const laid = [...entries.keys()].filter((index) => !layout || layout.includes(index));
  const uses = laid.flatMap((index) =>
    entries[index]!.map((face, half) => ({ look: lookOf(face), index, half })),
  );
  // A Map would take quadratic time on long faces of one length, which V8 hashes by length alone.
  uses.sort((a, b) => (a.look < b.look ? -1 : a.look === b.look ? 0 : 1));
  return uses.flatMap((use, at): Repeat[] => {
    const before = uses[at - 1];
    return before?.look === use.look && before.index !== use.index ? [[before, use]] : [];
  });
}

/** Groups the entries that repeats link, directly or through others, in the order of the list. */
export function groupsOf(entries: readonly Entry[], repeats: readonly Repeat[]): Entry[][] {
  const linked = entries.map((): number[] => []);
  for (const [a, b] of repeats) {
    linked[a.index]!.push(b.index);
    linked[b.index]!.push(a.index);
  }
  const groups: Entry[][] = [];
  const ungrouped = new Set(entries.keys());
  for (const first of ungrouped) {
    const group = new Set([first]);
    // The loop also visits the entries that it adds.
    for (const index of group) {
      ungrouped.delete(index);
      for (const other of linked[index]!) group.add(other);
    }
    groups.push([...group].map((index) => entries[index]!));
  }
  return groups;
}
