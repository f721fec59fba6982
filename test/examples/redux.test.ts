import { configureStore, createSlice } from '@reduxjs/toolkit';
import { createGame, endTurn, reveal, undo, view } from 'memoria-de-baralho';
import { createTable, playCard, startRound } from 'memoria-de-baralho/tricks';
import { expect, it, vi } from 'vitest';
import { clicked, dealt, memory, selectView, turnEnded } from '../../docs/examples/redux.js';
import { BOARD } from '../support/games.js';
import { HANDS } from '../support/tables.js';

it('plays a whole game in a store, ignores stray actions and raises no warning', () => {
  const complaints = vi.spyOn(console, 'error');
  const { dispatch, getState } = configureStore({ reducer: { memory: memory.reducer } });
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
  expect(complaints).not.toHaveBeenCalled();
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
