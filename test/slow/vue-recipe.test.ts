// @vitest-environment happy-dom
import { createConcentration, createGame } from 'memoria-de-baralho';
import { cardImage } from 'memoria-de-baralho/cards';
import { expect, it, vi } from 'vitest';
import { createApp, nextTick } from 'vue';
import { MemoryGame } from '../../docs/examples/vue.js';
import { BACK, screenOf, useFakePage } from '../support/dom.js';
import { BOARD } from '../support/games.js';

useFakePage();

function mount(deal) {
  const page = document.createElement('main');
  const app = createApp(MemoryGame, { deal });
  app.mount(page);
  const screen = screenOf(page);
  const click = (...indexes) =>
    nextTick(indexes.forEach((index) => screen.buttons()[index].click()));
  return { app, click, ...screen };
}

it('plays a turn in Vue, ignores a third click, and leaves no timer behind', async () => {
  const { app, click, faces, images, status } = mount(() => createGame({ board: BOARD }));
  await click(0, 1, 2);
  const king = [cardImage('ck'), 'king of hearts'];
  expect(images()).toEqual([king, king, ...Array(10).fill(BACK)]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(status()).toBe('50 – 0. Player 1 found a pair. Player 2 to play.');

  await click(2, 4);
  expect(faces()).toHaveLength(4);
  await vi.advanceTimersByTimeAsync(1000);
  expect(faces()).toHaveLength(2);

  await vi.runAllTimersAsync();
  await click(2, 4);
  expect(vi.getTimerCount()).toBe(1);
  app.unmount();
  vi.advanceTimersByTime(0);
  expect(vi.getTimerCount()).toBe(0);
});

it("draws a picture game's faces on its columns, and starts a new game", async () => {
  const options = { faces: ['🐙', '🦊'], layout: [0, 1, 1, 0], rows: 1 };
  const { click, columns, faces, labels } = mount(() => createConcentration(options));
  await click(1);
  expect([faces(), columns()]).toEqual([['🦊'], '4']);
  expect(labels().slice(0, 2)).toEqual(['Card 1, face down', 'Card 2, 🦊']);
  await click(4);
  expect(faces()).toEqual([]);
});

it('draws a face that is a file as an image', async () => {
  const { click, images } = mount(() => createConcentration({ faces: ['octopus.png'] }));
  await click(0);
  expect(images()).toEqual([['octopus.png', 'octopus'], BACK]);
});

it('deals Memória de Baralho by default', () => {
  expect(mount().buttons()).toHaveLength(13);
});
