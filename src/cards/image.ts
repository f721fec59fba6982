import { type Card, type Rank, rankOf, type Suit, suitOf } from './card.js';
import { cardColor } from './names.js';
import { BACK, GROUND, HATS, INDEXES, PIPS } from './shapes.js';

// Browsers and Node have it, and ECMAScript's types do not.
declare function btoa(text: string): string;

const INKS = { red: '#c01722', black: '#1a1d21' };
const GOLD = '#bd8a1c';

/** Where the pips of a number card lie, in five rows of three. */
// prettier-ignore
const LAYOUTS = {
  2: [' o ', '   ', '   ', '   ', ' o '],
  3: [' o ', '   ', ' o ', '   ', ' o '],
  4: ['o o', '   ', '   ', '   ', 'o o'],
  5: ['o o', '   ', ' o ', '   ', 'o o'],
  6: ['o o', '   ', 'o o', '   ', 'o o'],
  7: ['o o', ' o ', 'o o', '   ', 'o o'],
};

/** A suit's symbol, centred on a point. A negative size turns it upside down. */
function pip(suit: Suit, x: number, y: number, size: number): string {
  return `<g transform="translate(${x} ${y}) scale(${size / 20}) translate(-10 -10)">${PIPS[suit]}</g>`;
}

/** As on a real card, the pips below the middle are upside down. */
function pips(suit: Suit, layout: readonly string[]): string {
  const rows = layout.map((marks, row) =>
    [...marks].map((mark, column) =>
      mark === 'o' ? pip(suit, 36 + 14 * column, 25 + 20 * row, row > 2 ? -20 : 20) : '',
    ),
  );
  return rows.flat().join('');
}

function centre(rank: Rank, suit: Suit): string {
  if (rank === 'a') return pip(suit, 50, 65, 48);
  if (rank !== 'j' && rank !== 'q' && rank !== 'k') return pips(suit, LAYOUTS[rank]);
  const hat = `<g transform="translate(27 30) scale(1.15)" fill="${GOLD}">${HATS[rank]}</g>`;
  return hat + pip(suit, 50, 81, 38);
}

function face(card: Card): string {
  const [rank, suit, ink] = [rankOf(card), suitOf(card), INKS[cardColor(card)]];
  const pen = `fill="none" stroke="${ink}" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round"`;
  const corner = `<g transform="translate(-1)"><path d="${INDEXES[rank]}" ${pen}/>${pip(suit, 15, 38, 13)}</g>`;
  const otherCorner = `<g transform="rotate(180 50 65)">${corner}</g>`;
  return `<g fill="${ink}">${corner}${otherCorner}${centre(rank, suit)}</g>`;
}

/**
 * Returns a picture of a card, or of the back that all cards share.
 *
 * The picture is an SVG of 100 × 130, which needs no font or other file. Its drawing may improve in
 * later releases: only its type and its proportions are promised.
 *
 * @param card - A card's code, or `null` for the back, as a view gives for a face-down cell.
 * @returns A `data:` URL in base64. It needs no quoting or escaping in HTML or in CSS's `url()`.
 * @throws `invalid-card` if `card` is neither an exact code nor `null`.
 * @example
 * ```ts
 * import { createGame, reveal, view } from 'memoria-de-baralho';
 * import { cardImage } from 'memoria-de-baralho/cards';
 *
 * const sources = view(reveal(createGame(), 0)).cells.map(({ card }) => cardImage(card));
 * sources[0]!.startsWith('data:image/svg+xml;base64,'); // => true
 * sources[1] === cardImage(null); // => true
 * ```
 * @group Showing cards
 */
export function cardImage(card: Card | null): string {
  const frame = 'xmlns="http://www.w3.org/2000/svg" width="100" height="130" viewBox="0 0 100 130"';
  const svg = `<svg ${frame}>${GROUND}${card === null ? BACK : face(card)}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}
