import type { Work } from '../base/work.js';
import { cellCount } from '../rules/rules.js';
import type { MatchKind } from '../rules/scoring.js';
import { leadAfter, SETTLED, type Situations, slotIn } from './situations.js';
import type { Step } from './stages.js';

/** How a turn of one kind ends. From `slot` its value is `gain + sign × nextRow[next[slot]]`. */
export interface Ending extends Step {
  readonly next: Int32Array;
}

/** For one number of pairs found: how each kind of turn ends, and each slot's value if none does. */
export interface Endings extends Readonly<Record<MatchKind, Ending>> {
  readonly stand: Int8Array;
}

function endingsOf({ stages, steps, objective }: Situations, found: number): Endings {
  const own = [...stages.values()].filter(({ pairsFound }) => pairsFound === found);
  const length = own[0]?.rowLength ?? SETTLED.length;
  const endings = steps.map((step) => ({ ...step, next: new Int32Array(length) }));
  const stand = new Int8Array(length);
  for (const stage of own) {
    for (const [lead, slot] of stage.slots) {
      stand[slot] = Math.sign(lead);
      endings.forEach((ending, at) => {
        ending.next[slot] = slotIn(stage.next[at]!, leadAfter(lead, ending), objective)!;
      });
    }
  }
  const [pair, suit, rank, none] = endings as [Ending, Ending, Ending, Ending];
  return { pair, suit, rank, none, stand };
}

export function* listEndings(situations: Situations): Work<Endings[]> {
  const all: Endings[] = [];
  for (let found = 0; found <= cellCount(situations.rules) / 2; found++) {
    all.push(endingsOf(situations, found));
    yield;
  }
  return all;
}

/** The endings of one slot and those after it. */
export function endingsFrom(slot: number, { pair, suit, rank, none, stand }: Endings): Endings {
  const cut = (ending: Ending): Ending => ({ ...ending, next: ending.next.subarray(slot) });
  return {
    pair: cut(pair),
    suit: cut(suit),
    rank: cut(rank),
    none: cut(none),
    stand: stand.subarray(slot),
  };
}
