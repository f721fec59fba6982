// The deal of the picture game. Each face lies over a card of the deck, and equal cards are a pair.
import { DECK } from '../cards/decks.js';
import { drawIndex, type Rng } from '../random/rng.js';
import { drawFrom } from '../random/shuffle.js';
import { lookOf } from './looks.js';
import type { Entry } from './repeats.js';
import { cellCount, type Rules } from './rules.js';
import type { Setup } from './setup.js';

export interface PictureDeal {
  readonly rules: Rules;
  readonly firstPlayer: number;
  readonly entries: readonly Entry[];
  /** The entries again, in groups of which a board may have only one entry each. */
  readonly groups: readonly Entry[][];
  /** For each position, the index of an entry. Without it, the entries are drawn with `rng`. */
  readonly layout: readonly number[] | undefined;
  readonly sharedFaces: boolean;
  readonly rng: Rng;
}

/** A half of an entry on the board. `pair` numbers the entries laid, from 0. */
interface Half {
  readonly pair: number;
  readonly face: string;
}

/** Draws some entries and shuffles their halves. A seed's deal depends on this order of draws. */
function dealHalves(groups: readonly Entry[][], pairs: number, rng: Rng): Half[] {
  const drawn = drawFrom([...groups], pairs, rng).map(
    (group) => group[group.length > 1 ? drawIndex(rng, group.length) : 0]!,
  );
  const halves = drawn.flatMap((entry, pair) => entry.map((face) => ({ pair, face })));
  return drawFrom(halves, halves.length, rng);
}

/** Lays each entry where the layout has its index, with its first half at the earlier position. */
function layHalves(entries: readonly Entry[], layout: readonly number[]): Half[] {
  // Number pairs by entry, not by position, or a card's code would leak its twin's position.
  const laid = [...entries.keys()].filter((index) => layout.includes(index));
  return layout.map((index, position) => ({
    pair: laid.indexOf(index),
    face: entries[index]![layout.indexOf(index) === position ? 0 : 1],
  }));
}

/** Gives one pair number to all the halves that share a face, directly or through others. */
function joinSharedFaces(halves: readonly Half[]): Half[] {
  const looks = halves.map(({ face }) => lookOf(face));
  let pairs = halves.map(({ pair }) => pair);
  looks.forEach((look, position) => {
    const linked = [pairs[position]!, pairs[looks.indexOf(look)]!];
    pairs = pairs.map((pair) => (linked.includes(pair) ? Math.min(...linked) : pair));
  });
  return halves.map(({ face }, position) => ({ pair: pairs[position]!, face }));
}

export function dealPictures(options: PictureDeal): Setup {
  const { rules, firstPlayer, entries, groups, layout, sharedFaces, rng } = options;
  const laid = layout ? layHalves(entries, layout) : dealHalves(groups, cellCount(rules) / 2, rng);
  const halves = sharedFaces ? joinSharedFaces(laid) : laid;
  const board = halves.map(({ pair }) => DECK[pair]!);
  const faces = halves.map(({ face }) => face);
  return { rules, firstPlayer, board, faces, ...(sharedFaces && { sharedFaces }) };
}
