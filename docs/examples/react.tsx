'use client'; // Next.js needs this for a component that has state

import {
  canReveal,
  createGame,
  endTurn,
  type Game,
  restoreGame,
  reveal,
  view,
} from 'memoria-de-baralho';
import { botMove, memoryBot } from 'memoria-de-baralho/bots';
import { cardLabel } from 'memoria-de-baralho/cards';
import { type ReactElement, useEffect, useReducer } from 'react';

const KEY = 'memoria-de-baralho';
const BOT_SEAT = 1;
const bot = memoryBot({ recall: 4 });

// Chance stays outside the reducer, which StrictMode runs twice. A timer's action names the game
// that it was set for, so it does nothing once that game has moved on or been replaced.
type Action =
  | { type: 'start'; game: Game }
  | { type: 'click'; position: number }
  | { type: 'timer'; from: Game; to: Game };

export function reducer(game: Game | null, action: Action): Game | null {
  if (action.type === 'start') return action.game;
  if (action.type === 'timer') return action.from === game ? action.to : game;
  const allowed = game && game.player !== BOT_SEAT && canReveal(game, action.position);
  return allowed ? reveal(game, action.position) : game;
}

function load(): Game {
  try {
    return restoreGame(localStorage.getItem(KEY));
  } catch {
    return createGame(); // no save, a damaged one, or no storage
  }
}

function store(game: Game): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // Storage may be full or blocked, and the game can go on without it.
  }
}

export function MemoryGame(): ReactElement {
  // The server has no save to read, so both sides first render no game, and hydration matches.
  const [game, dispatch] = useReducer(reducer, null);
  useEffect(() => dispatch({ type: 'start', game: load() }), []);

  useEffect(() => {
    if (!game) return undefined;
    store(game);
    const inReview = game.phase === 'review';
    if (!inReview && (game.phase === 'over' || game.player !== BOT_SEAT)) return undefined;
    const to = inReview ? endTurn(game) : reveal(game, botMove(game, bot));
    const timer = setTimeout(() => dispatch({ type: 'timer', from: game, to }), 1000);
    return () => clearTimeout(timer);
  }, [game]);

  if (!game) return <p>Dealing…</p>;
  const { cells, scores, result } = view(game);
  return (
    <>
      <output>
        {scores.join(' – ')}
        {result && (result.winner === null ? ', a draw' : `, player ${result.winner + 1} wins`)}
      </output>
      <div style={{ display: 'grid', gridTemplateColumns: 'repeat(3, 4em)' }}>
        {cells.map(({ position, card }) => (
          <button key={position} onClick={() => dispatch({ type: 'click', position })}>
            {card ? cardLabel(card) : '?'}
          </button>
        ))}
      </div>
      <button onClick={() => dispatch({ type: 'start', game: createGame() })}>New game</button>
    </>
  );
}
