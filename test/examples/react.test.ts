// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { createConcentration, createGame, restoreGame, reveal } from 'memoria-de-baralho';
import { cardImage } from 'memoria-de-baralho/cards';
import { act, createElement, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, it, vi } from 'vitest';
import { MemoryGame } from '../../docs/examples/react.js';
import { BACK, screenOf, useFakePage } from '../support/dom.js';
import { BOARD } from '../support/games.js';

const KEY = 'memoria-de-baralho';
const start = createGame({ board: BOARD });
let screen, root, items;

useFakePage();
afterEach(() => {
  act(() => root.unmount());
  vi.advanceTimersByTime(0);
  expect(vi.getTimerCount()).toBe(0);
});

/** Renders on a server with no storage, then hydrates in a browser that has this save. */
function open(save, props) {
  const app = createElement(StrictMode, null, createElement(MemoryGame, props));
  const page = document.createElement('main');
  vi.stubGlobal('localStorage', undefined);
  page.innerHTML = renderToString(app);
  items = new Map([[props?.storageKey ?? KEY, save]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  });
  act(() => void (root = hydrateRoot(page, app, { onRecoverableError: console.error })));
  screen = screenOf(page);
}

const click = (...indexes) =>
  indexes.forEach((index) => act(() => screen.buttons()[index].click()));
const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));
const saved = () => restoreGame(items.get(KEY));

it('hydrates, resumes the save, and turns two cards back after a second, scoring them once', () => {
  open(JSON.stringify(reveal(start, 0)));
  expect(screen.images()).toEqual([[cardImage('ck'), 'king of hearts'], ...Array(11).fill(BACK)]);
  click(0, 2, 4);
  wait(999);
  expect(screen.faces()).toEqual(['king of hearts', 'queen of hearts']);
  wait(1);
  expect(screen.faces()).toEqual([]);
  expect(screen.status()).toBe('30 – 0. Player 1 found the same suit. Player 2 to play.');
});

it('plays a whole game against the bot, whose turns take no clicks', () => {
  open(JSON.stringify(start));
  for (let second = 0; second < 40 && saved().phase !== 'over'; second++) {
    const before = saved();
    click(...BOARD.keys());
    if (before.player === 1) expect(saved()).toEqual(before);
    wait(1000);
  }
  expect(screen.status()).toMatch(/wins|draw/);
});

it('lets a stale timer do nothing after a restart', () => {
  open(JSON.stringify(start));
  click(0, 1);
  wait(900);
  click(12, 0, 1);
  wait(500);
  expect(saved()).toMatchObject({ phase: 'review', scores: [0, 0] });
});

it("draws a picture game's faces, on its columns", () => {
  open(null, {
    deal: () => createConcentration({ faces: ['🐙', '🦊'], layout: [0, 1, 1, 0], rows: 1 }),
  });
  click(1);
  expect([screen.faces(), screen.columns()]).toEqual([['🦊'], '4']);
});

it.each([null, '{"version":1,'])('deals a new game when the save is %j', (save) => {
  open(save);
  expect(saved()).toMatchObject({ phase: 'first', turns: [] });
});

const pictures = (faces, options) => () => createConcentration({ faces, ...options });
const begun = (deal) => JSON.stringify(reveal(deal(), 0));

it.each([
  ['the standard game', () => start, pictures(['a', 'b']), []],
  ['another list', pictures(['a', 'b']), pictures(['c', 'd']), []],
  ['other rules', () => start, () => createGame({ players: 1 }), []],
  ['the same list', pictures(['a', 'b'], { layout: [0, 0, 1, 1] }), pictures(['a', 'b']), ['a']],
])('resumes a save only if the deal is still of its kind: %s', (_, before, deal, faces) => {
  open(begun(before), { deal });
  expect(screen.faces()).toEqual(faces);
});

it('resumes a draw from a long list under its own storageKey', () => {
  const deal = pictures([...'abcdefghijklmnop'], { pairs: 2 });
  open(begun(deal), { deal, storageKey: 'letters' });
  expect([screen.faces().length, items.has(KEY)]).toEqual([1, false]);
});

it.each([
  ['other faces', pictures(['c', 'd']), 1],
  ['other rules', pictures(['a', 'b'], { players: 1 }), 0],
])('under a storageKey, compares the rules alone: %s', (_, deal, cardsUp) => {
  open(begun(pictures(['a', 'b'])), { deal, storageKey: 'letters' });
  expect(screen.faces()).toHaveLength(cardsUp);
});

it('draws a face that is a file as an image', () => {
  open(null, { deal: pictures(['img/octopus.png']) });
  click(0);
  expect(screen.images()).toEqual([['img/octopus.png', 'octopus'], BACK]);
  expect(screen.buttons()[0].textContent).toBe('');
});

it('imports its words with no .js, which Next.js would not resolve to a .ts file', () => {
  expect(readFileSync('docs/examples/react.tsx', 'utf8').match(/'\.\/.*'/g)).toEqual(["'./words'"]);
  open(null);
  expect(screen.status()).toBe('0 – 0. Player 1 to play.');
});

it('deals nothing on the server', () => {
  const deal = vi.fn(() => start);
  expect(renderToString(createElement(MemoryGame, { deal }))).toBe('<output>Dealing…</output>');
  expect(deal).not.toHaveBeenCalled();
  open(null, { deal });
  expect(screen.buttons()).toHaveLength(13);
});
