import type { Card } from 'memoria-de-baralho';
import { cardColor, rankOf, suitOf } from 'memoria-de-baralho/cards';
import { html, svg } from './dom.js';

/** Draws a card's face from the shapes in the page, so that it needs no font. */
export function faceOf(card: Card): HTMLElement {
  const rank = rankOf(card);
  const pip = (x: number, y: number, size: number): SVGElement =>
    svg('use', { href: `#suit-${suitOf(card)}`, x, y, width: size, height: size });
  const corner = (transform: string): SVGElement =>
    svg(
      'g',
      { transform },
      svg('use', { href: `#letter-${rank}`, class: 'letter' }),
      pip(8, 33, 14),
    );
  const figure = { href: `#rank-${rank}`, class: 'figure', x: 27, y: 30, width: 46, height: 28 };
  const centre = rank === 'a' ? [pip(26, 41, 48)] : [svg('use', figure), pip(31, 62, 38)];
  const frame = { viewBox: '0 0 100 130', 'aria-hidden': 'true' };
  const picture = svg('svg', frame, corner(''), corner('rotate(180 50 65)'), ...centre);
  return html('span', `face ${cardColor(card)}`, picture);
}
