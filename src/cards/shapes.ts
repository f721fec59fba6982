// What the pictures of the cards are made of, as SVG. Letters and digits are drawn, to need no font.
import type { Rank, Suit } from './card.js';

/** The symbol of each suit, filled, in a box of 20 × 20. */
export const PIPS: Readonly<Record<Suit, string>> = {
  c: '<path d="M10 19C7 15 1 11 1 6a4.6 4.6 0 0 1 9-1.2A4.6 4.6 0 0 1 19 6c0 5-6 9-9 13z"/>',
  o: '<path d="M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10z"/>',
  p:
    '<circle cx="10" cy="5" r="4.3"/>' +
    '<circle cx="4.9" cy="11.8" r="4.3"/>' +
    '<circle cx="15.1" cy="11.8" r="4.3"/>' +
    '<path d="M8.5 8h3l1 3-1.7 1q0 5 2.7 7.5h-7Q9.2 17 9.2 12l-1.7-1z"/>',
  e:
    '<path d="M10 0c3 4.5 9 7.5 9 12a4.3 4.3 0 0 1-8.2 1.8q.4 3.7 2.7 5.7h-7' +
    'q2.3-2 2.7-5.7A4.3 4.3 0 0 1 1 12c0-4.5 6-7.5 9-12z"/>',
};

/** The path that a pen takes for each rank's letter or digit, in a card's top left corner. */
export const INDEXES: Readonly<Record<Rank, string>> = {
  2: 'M9.5 12.5c.5-6 11-6 11 .5 0 4.5-7.5 8-11 13H21',
  3: 'M10 8h10.5l-6 7c8.5-.5 8.5 11 0 11q-3.5 0-5-2.5',
  4: 'M18.5 26V8l-10 13H22',
  5: 'M20 8h-9l-1 8c5-3 11-.5 11 4.5 0 6-8.5 7.5-11.5 3',
  6: 'M18.5 8q-9 2-9 12.3a5.7 5.7 0 0 0 11.4 0 5.7 5.4 0 0 0-11.4 0',
  7: 'M9 8h12q-6.5 8-7.5 18',
  j: 'M19 8v13c0 7-9.5 7-9.5 0',
  q: 'M15 8c9.5 0 9.5 18 0 18s-9.5-18 0-18zM16 21l6 6.5',
  k: 'M9.5 8v18M21 8 10 19.5M14 15.5 22 26',
  a: 'M8 26 15 8l7 18M10.5 20.5h9',
};

/** The jack's feathered cap and the two crowns, filled, in a box of 40 × 24. */
export const HATS: Readonly<Record<'j' | 'q' | 'k', string>> = {
  j:
    '<path d="M7 19C-1 12 16 7 27 11c6 2 6 6 3 8zM7 21h23v3H7z"/>' +
    '<path d="M24 10C25 3 32 0 39 0c-2 6-7 10-15 10z"/>',
  q:
    '<path d="M8 23 3 11l8 5 1-10 5 9 3-11 3 11 5-9 1 10 8-5-5 12q-12-3-24 0z"/>' +
    '<circle cx="3" cy="10" r="2"/>' +
    '<circle cx="12" cy="5" r="2"/>' +
    '<circle cx="20" cy="2.5" r="2.2"/>' +
    '<circle cx="28" cy="5" r="2"/>' +
    '<circle cx="37" cy="10" r="2"/>',
  k:
    '<path d="M6 19 2 6l10 6 8-5 8 5 10-6-4 13zM6 21h28v3H6z"/>' +
    '<path d="M19 0h2v2h2v2h-2v4h-2V4h-2V2h2z"/>',
};

/** A blank card of 100 × 130. Its edge sets it off from a white page. */
export const GROUND =
  '<rect x=".6" y=".6" width="98.8" height="128.8" rx="9.4" fill="#fdfaf1" stroke="#8f8a7c" stroke-width="1.2"/>';

/** A blue tile, in the manner of an azulejo. Its lattice is the dashes of two very wide lines. */
export const BACK =
  '<rect x="5" y="5" width="90" height="120" rx="5.5" fill="#1d4f9c"/>' +
  '<svg x="10" y="10" width="80" height="110" viewBox="-40 -55 80 110" stroke="#6f93c9">' +
  '<path d="M-50.35-50.35 50 50M50.35-50.35-50 50" stroke-width="150" stroke-dasharray="1 9.1"/>' +
  '<rect x="-40" y="-55" width="80" height="110" fill="none" stroke-width="2"/>' +
  '</svg>' +
  '<circle cx="50" cy="65" r="19" fill="#1d4f9c" stroke="#6f93c9"/>' +
  '<circle cx="50" cy="65" r="13" fill="none" stroke="#fdfaf1" stroke-width="2.4"/>' +
  '<circle cx="50" cy="65" r="5.5" fill="#f6cf6b"/>';
