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
import { BOARD, play } from '../support/games.js';

const KEY = 'memoria-de-baralho';
const start = createGame({ board: BOARD });
let screen, root, items;

useFakePage();
afterEach(() => {
  act(() => root.unmount());
  vi.advanceTimersByTime(0);
  expect(vi.getTimerCount()).toBe(0);
});

const appWith = (props) => createElement(StrictMode, null, createElement(MemoryGame, props));
const renderWith = (props) => act(() => root.render(appWith(props)));

/** Renders on a server with no storage, then hydrates in a browser that has this save. */
function open(save, props, stored = new Map([[props?.storageKey ?? KEY, save]])) {
  const app = appWith(props);
  const page = document.createElement('main');
  vi.stubGlobal('localStorage', undefined);
  page.innerHTML = renderToString(app);
  items = stored;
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
  open(null, { deal: () => start, storageKey: KEY });
  for (let second = 0; second < 40 && saved().phase !== 'over'; second++) {
    const before = saved();
    click(...BOARD.keys());
    if (before.player === 1) expect(saved()).toEqual(before);
    wait(1000);
  }
  expect(screen.status()).toMatch(/wins|draw/);
});

it('lets a stale timer do nothing after a restart', () => {
  open(JSON.stringify(reveal(start, 0)));
  click(1);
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

const pictures = (faces, options) => () => createConcentration({ faces, ...options });
const begun = (deal) => JSON.stringify(reveal(deal(), 0));

/** Leaves the page, and comes back to one with these props and the same storage. */
function comeBack(props) {
  act(() => root.unmount());
  open(undefined, props, items);
}

it('deals from the new list after a reload, unless a card has been shown', () => {
  const withList = (faces) => ({ deal: pictures(faces), storageKey: 'words' });
  open(null, withList(['old']));
  comeBack(withList(['new']));
  click(0);
  expect(screen.faces()).toEqual(['new']);
  comeBack(withList(['newer']));
  expect(screen.faces()).toEqual(['new']);
});

it('follows a new deal until a card has been shown', () => {
  const withList = (...faces) => ({ deal: pictures(faces), storageKey: 'words' });
  open(null, withList('old'));
  renderWith(withList('one', 'other'));
  expect(screen.buttons()).toHaveLength(4 + 1);
  renderWith(withList('new'));
  click(0);
  renderWith(withList('newer', 'other'));
  expect([screen.faces(), screen.buttons().length]).toEqual([['new'], 2 + 1]);
});

it('deals no more while its deal stays the same function', () => {
  const props = { deal: vi.fn(() => start), storageKey: KEY };
  open(null, props);
  renderWith(props);
  // StrictMode makes two controllers.
  expect(props.deal).toHaveBeenCalledTimes(2);
});

it("follows a new deal without writing over another tab's moves", () => {
  open(null, { deal: () => start, storageKey: KEY });
  const later = JSON.stringify(reveal(start, 4));
  items.set(KEY, later);
  renderWith({ deal: () => createGame(), storageKey: KEY });
  expect(items.get(KEY)).toBe(later);
});

it('lets a bot start, though its parent renders often with an inline deal', () => {
  const inline = () => ({ deal: () => createGame({ firstPlayer: 1 }), storageKey: KEY });
  open(null, inline());
  for (let frame = 0; frame < 7; frame++) {
    renderWith(inline());
    wait(100);
  }
  expect(screen.faces()).toHaveLength(1);
});

it('does not go back to the old game after New game and a reload', () => {
  open(JSON.stringify(reveal(start, 0)));
  click(12);
  comeBack();
  expect(screen.faces()).toEqual([]);
});

it("lets neither its timer nor its bot write over another tab's moves", () => {
  open(JSON.stringify(reveal(reveal(start, 0), 2)));
  const later = JSON.stringify(play(start, 0, 2, 0, 1, 4, 5));
  items.set(KEY, later);
  wait(10_000);
  expect([screen.status(), items.get(KEY)]).toEqual([
    expect.stringContaining('Player 2 found'),
    later,
  ]);
});

it.each([
  ['damaged', '{"version":1,'],
  ['from a later release', '{"version":4}'],
  ['of other rules', begun(pictures(['a', 'b']))],
])('keeps a save that is %s until the player moves', (_, save) => {
  open(save);
  wait(5000);
  expect([screen.buttons().length, items.get(KEY)]).toEqual([13, save]);
  click(3);
  expect(saved().revealed).toEqual([3]);
});

it("keeps such a save through the bot's moves too", () => {
  open('{"version":4}', { deal: () => createGame({ firstPlayer: 1 }), storageKey: 'own' });
  wait(700);
  expect([screen.faces().length, items.get('own')]).toEqual([1, '{"version":4}']);
});

it.each([
  ['its own key', 'letters', 1],
  ['no key, in plain JavaScript', undefined, 0],
])('keeps the standard game while another kind is played, with %s', (_, storageKey, cardsUp) => {
  const other = { deal: pictures(['a', 'b']), storageKey };
  open(JSON.stringify(reveal(start, 0)));
  comeBack(other);
  click(1);
  comeBack();
  expect(screen.faces()).toEqual(['king of hearts']);
  comeBack(other);
  expect(screen.faces()).toHaveLength(cardsUp);
});

it('resumes 6 pairs that were drawn from 20 words', () => {
  const props = {
    deal: pictures([...'abcdefghijklmnopqrst'], { pairs: 6 }),
    storageKey: 'letters',
  };
  open(null, props);
  click(0);
  const [faces, save] = [screen.faces(), items.get('letters')];
  comeBack(props);
  expect([screen.faces(), items.get('letters'), items.has(KEY)]).toEqual([faces, save, false]);
});

it('names each button with its position', () => {
  open(JSON.stringify(reveal(start, 1)));
  expect(screen.labels().slice(0, 3)).toEqual([
    'Card 1, face down',
    'Card 2, king of hearts',
    'Card 3, face down',
  ]);
});

it('names the players who share a draw', () => {
  const deal = () => createGame({ board: BOARD, players: 3, turnsPerPlayer: 1 });
  open(JSON.stringify(play(deal(), 0, 1, 2, 8, 4, 5)), { deal, storageKey: 'three' });
  expect(screen.status()).toMatch(/^50 – 30 – 50\..* A draw between Player 1 and Player 3\.$/);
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
