import {
  configureStore,
  createListenerMiddleware,
  createSelector,
  createSlice,
  type PayloadAction,
  type Store,
} from '@reduxjs/toolkit';
import { canReveal, createGame, endTurn, type Game, reveal, view } from 'memoria-de-baralho';

const REVIEW_MS = 1000;

interface State {
  readonly game: Game | null;
}

interface RootState {
  readonly memory: State;
}

const initialState: State = { game: null };

// Each reducer returns its new state, because a game's readonly lists do not fit a draft's type.
export const memory = createSlice({
  name: 'memory',
  initialState,
  reducers: {
    // The deal comes in the action, so replaying the actions gives the same board.
    dealt: (_, { payload }: PayloadAction<Game>): State => ({ game: payload }),
    clicked: (state, { payload }: PayloadAction<number>): State =>
      state.game && canReveal(state.game, payload) ? { game: reveal(state.game, payload) } : state,
    turnEnded: (state): State =>
      state.game?.phase === 'review' ? { game: endTurn(state.game) } : state,
  },
  selectors: {
    selectView: createSelector(
      (state: State) => state.game,
      (game) => game && view(game),
    ),
  },
});

export const { dealt, clicked, turnEnded } = memory.actions;
export const { selectView } = memory.selectors;

export function createStore(game: Game = createGame()): Store<RootState> {
  const timer = createListenerMiddleware<RootState>();
  timer.startListening({
    predicate: (_, now, before) => now.memory.game !== before.memory.game,
    effect: async (_, listener) => {
      // A new game cancels the wait of the old one.
      listener.cancelActiveListeners();
      if (listener.getState().memory.game?.phase !== 'review') return;
      await listener.delay(REVIEW_MS);
      listener.dispatch(turnEnded());
    },
  });
  const store = configureStore({
    reducer: { memory: memory.reducer },
    middleware: (defaults) => defaults().prepend(timer.middleware),
  });
  store.dispatch(dealt(game));
  return store;
}
