import { cardImage, cardName, DECK } from 'memoria-de-baralho/cards';
import { PageEvent } from 'typedoc';

/** Fills the Cards guide's empty `<div class="deck">` with the pictures that the build draws. */
export function showDeck(app) {
  const images = [...DECK, null].map(
    (card) => `<img src="${cardImage(card)}" alt="${card ? cardName(card) : 'the back'}">`,
  );
  app.renderer.on(PageEvent.END, (page) => {
    page.contents = page.contents.replace('<div class="deck">', `$&${images.join('')}`);
  });
}
