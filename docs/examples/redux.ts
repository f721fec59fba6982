import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { canReveal, createGame, endTurn, type Game, reveal, view } from 'memoria-de-baralho';

interface State {
  readonly game: Game;
}

// Each reducer returns its new state, because a game's readonly lists do not fit a draft's type.
export const memory = createSlice({
  name: 'memory',
  initialState: (): State => ({ game: createGame() }),
  reducers: {
    // Deal outside the reducer, which must be pure: dispatch(dealt(createGame())).
    dealt: (_, { payload }: PayloadAction<Game>): State => ({ game: payload }),
    clicked: ({ game }, { payload }: PayloadAction<number>): State => ({
      game: canReveal(game, payload) ? reveal(game, payload) : game,
    }),
    // Dispatch this from a timer, once the players have seen both cards.
    turnEnded: ({ game }): State => ({ game: game.phase === 'review' ? endTurn(game) : game }),
  },
  selectors: {
    selectView: createSelector((state: State) => state.game, view),
  },
});

export const { dealt, clicked, turnEnded } = memory.actions;
export const { selectView } = memory.selectors;
