import { expect, it } from 'vitest';
import { cardImage, DECK } from '../../src/cards/index.js';
import { createConcentration, restoreGame } from '../../src/index.js';
import { expectRefusal } from '../support/expectations.js';

// What the pictures show is tested in a browser, in test/browser/card-images.test.ts.

const images = [...DECK, null].map(cardImage);

it('is a data URL in base64', () => {
  for (const image of images)
    expect(image).toMatch(/^data:image\/svg\+xml;base64,[a-zA-Z\d+/]+=*$/);
});

it('is made of plain shapes, with no text, script or other file', () => {
  const svg = images.map((image) => atob(image.split(',')[1])).join('');
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(['svg', 'g', 'rect', 'circle', 'path']));
  expect(svg).not.toMatch(/href|url\(/);
});

it('can be a face in a picture game', () => {
  const game = createConcentration({ faces: DECK.map(cardImage) });
  expect(new Set(restoreGame(JSON.stringify(game)).faces)).toEqual(new Set(images.slice(0, 40)));
});

it.each([undefined, '', 'back', 'PK', 'c8', 0, false, { card: 'pk' }])(
  'is not made for %j',
  (value) => {
    expectRefusal(() => cardImage(value), 'invalid-card');
  },
);
