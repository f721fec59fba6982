// @vitest-environment happy-dom
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { createConcentration, createGame, endTurn, reveal, undo, view } from 'memoria-de-baralho';
import { cardImage, cardName } from 'memoria-de-baralho/cards';
import { createTable, playCard, startRound } from 'memoria-de-baralho/tricks';
import { act, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { expect, it, vi } from 'vitest';
import { MemoryGame } from '../../docs/examples/redux-board.js';
import {
  clicked,
  createStore,
  dealt,
  memory,
  selectView,
  turnEnded,
} from '../../docs/examples/redux.js';
import { BACK, screenOf, useFakePage } from '../support/dom.js';
import { BOARD } from '../support/games.js';
import { HANDS } from '../support/tables.js';

useFakePage();

it('draws the game, ends a turn after a second, and cancels that on New game', async () => {
  const [store, page] = [createStore(), document.createElement('main')];
  act(() => createRoot(page).render(createElement(Provider, { store }, createElement(MemoryGame))));
  const { buttons, faces, images, status } = screenOf(page);
  const click = (...indexes) => indexes.forEach((index) => act(() => buttons()[index].click()));
  const wait = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));
  click(0, 1);
  await wait(900);
  click(12, 0, 1);
  await wait(900);
  click(2);
  expect(faces()).toHaveLength(2);
  const [card] = store.getState().memory.game.board;
  expect([images()[0], images()[2]]).toEqual([[cardImage(card), cardName(card)], BACK]);
  await wait(100);
  expect(status()).toMatch(/Player 1 found .+ Player 2 to play/);
});

it('gives the same board when its actions are replayed, as DevTools does', () => {
  const actions = [{ type: 'init' }, clicked(0), dealt(createGame()), clicked(0)];
  const replayed = (count) => actions.slice(0, count).reduce(memory.reducer, undefined);
  expect([replayed(2), replayed(4)]).toEqual([{ game: null }, replayed(4)]);
});

it('plays a whole game in a store, ignores stray actions and raises no warning', () => {
  const { dispatch, getState } = createStore();
  dispatch(dealt(createGame({ board: BOARD })));
  for (const [first, second] of [
    [0, 2],
    [0, 1],
    [2, 3],
    [4, 5],
    [6, 7],
    [8, 9],
    [10, 11],
  ]) {
    const stray = [clicked(first), turnEnded()];
    [clicked(first), ...stray, clicked(second), turnEnded()].forEach((action) => dispatch(action));
  }
  expect(selectView(getState()).result).toMatchObject({ winner: 0, scores: [180, 150] });
  expect(selectView(getState())).toBe(selectView(getState()));
});

it('draws a face that is a file as an image', () => {
  const [store, page] = [createStore(), document.createElement('main')];
  store.dispatch(dealt(reveal(createConcentration({ faces: ['octopus.png'] }), 0)));
  const root = createRoot(page);
  act(() => root.render(createElement(Provider, { store }, createElement(MemoryGame))));
  expect(screenOf(page).images()).toEqual([['octopus.png', 'octopus'], BACK]);
  act(() => root.unmount());
});

it('keeps a game, a view and a table that a reducer assigns to its draft', () => {
  const start = {
    game: createGame({ board: BOARD }),
    table: startRound(createTable(), { hands: HANDS }),
  };
  const { actions, reducer } = createSlice({
    name: 'app',
    initialState: start,
    reducers: {
      moved(state, { payload: card }) {
        state.game = reveal(state.game, state.game.revealed.length);
        if (state.game.phase === 'review') state.game = undo(endTurn(state.game));
        state.shown = view(state.game);
        state.table = playCard(state.table, card);
      },
    },
  });
  const store = configureStore({ reducer });
  for (const card of ['ck', 'c7']) store.dispatch(actions.moved(card));
  const game = reveal(reveal(start.game, 0), 1);
  const table = playCard(playCard(start.table, 'ck'), 'c7');
  expect(store.getState()).toStrictEqual({ game, shown: view(game), table });
});
