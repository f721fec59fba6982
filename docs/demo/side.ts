import type { Card } from 'memoria-de-baralho';
import { cardImage } from 'memoria-de-baralho/cards';
import { html } from './dom.js';

/** The side of a card that is up. It has no text, as whatever holds it names the card. */
export function sideOf(card: Card | null): HTMLElement {
  const image = Object.assign(new Image(), { src: cardImage(card), alt: '' });
  return html('span', card ? 'face' : 'back', image);
}
