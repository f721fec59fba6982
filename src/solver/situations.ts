import type { Rules } from '../game/rules.js';
import { type MatchKind, pointsFor } from '../game/scoring.js';
import { isOverAfter } from '../game/ending.js';
import { goesAgain } from '../game/turn.js';
import { banked, type Objective } from './objective.js';

// A situation is all of a position but its knowledge: the turns played, the pairs found and the
// lead of the player on turn. Each has a slot in the rows of the classes with that many pairs found.

/** Every row starts with these worths, for the situations whose outcome no play can change. */
export const SETTLED: readonly number[] = [-1, 0, 1];

/** How a turn of one kind ends: it is worth `gain + sign × the next row's slot next[slot]`. */
export interface Ending {
  readonly gain: number;
  readonly sign: number;
  readonly next: Int32Array;
}

export interface Situations {
  readonly count: number;
  /** By pairs found. */
  readonly endings: readonly Readonly<Record<MatchKind, Ending>>[];
  /** The slots that a class needs: it takes a missed turn to see two face-down places. */
  rowLength(pairs: number, seenPlaces: number): number;
  /** `undefined` if no game leads there. */
  slotOf(played: number, pairs: number, lead: number): number | undefined;
}

interface Situation {
  readonly misses: number;
  readonly after: readonly Situation[];
  slot: number;
}

const KINDS: readonly MatchKind[] = ['pair', 'suit', 'rank', 'none'];

/** No game that the solver covers reaches 64 turns or 8 pairs. */
function keyOf(played: number, pairs: number, lead: number): number {
  return (lead * 64 + played) * 8 + pairs;
}

/** Lists every situation that play can reach, and which each kind of turn leads to. */
export function listSituations(rules: Rules, pairCount: number, objective: Objective): Situations {
  const steps = KINDS.map((kind) => {
    const points = pointsFor(kind, rules.points);
    const gain = banked(objective, points);
    const sign = goesAgain(rules, kind) ? 1 : -1;
    return { kind, gain, carry: points - gain, sign, found: kind === 'pair' ? 1 : 0 };
  });
  const settled = SETTLED.map((_, slot): Situation => ({ misses: Infinity, after: [], slot }));
  const settledAt = (worth: number): Situation => settled[SETTLED.indexOf(worth)]!;
  const open = Array.from({ length: pairCount + 1 }, (): Situation[] => []);
  const reached = new Map<number, Situation>();

  function explore(played: number, pairs: number, lead: number): Situation {
    if (isOverAfter(rules, played, pairs)) return settledAt(Math.sign(lead));
    const after = steps.map(({ found, sign, carry }) =>
      reach(played + 1, pairs + found, sign * (lead + carry)),
    );
    // It is settled if every kind of turn settles it alike. An open situation's NaN equals nothing.
    const worths = steps.map(
      ({ gain, sign }, at) => gain + sign * (SETTLED[after[at]!.slot] ?? NaN),
    );
    if (worths.every((worth) => worth === worths[0])) return settledAt(worths[0]!);
    // Its true slot is given below, once all are known.
    const situation = { misses: played - pairs, after, slot: SETTLED.length };
    open[pairs]!.push(situation);
    return situation;
  }

  function reach(played: number, pairs: number, lead: number): Situation {
    const key = keyOf(played, pairs, lead);
    if (!reached.has(key)) reached.set(key, explore(played, pairs, lead));
    return reached.get(key)!;
  }

  reach(0, 0, 0);
  // Late turns come first, so a slot depends only on earlier ones and any class needs a prefix.
  const rows = open.map((list) => [...settled, ...list.sort((a, b) => b.misses - a.misses)]);
  for (const row of rows) row.forEach((situation, slot) => (situation.slot = slot));
  const lengths = rows.map((row) =>
    Array.from(
      { length: pairCount + 1 },
      (_, needed) => row.filter(({ misses }) => misses >= needed).length,
    ),
  );

  return {
    count: reached.size,
    endings: rows.map(
      (row) =>
        Object.fromEntries(
          steps.map(({ kind, gain, sign }, at) => [
            kind,
            { gain, sign, next: Int32Array.from(row, ({ after }) => after[at]?.slot ?? 0) },
          ]),
        ) as Record<MatchKind, Ending>,
    ),
    rowLength: (pairs, seenPlaces) => lengths[pairs]![Math.ceil(seenPlaces / 2)]!,
    slotOf: (played, pairs, lead) => reached.get(keyOf(played, pairs, lead))?.slot,
  };
}
