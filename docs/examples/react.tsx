'use client'; // Next.js needs this for a component that has state

import { createGame, type Game, restoreGame } from 'memoria-de-baralho';
import { memoryBot } from 'memoria-de-baralho/bots';
import { createController } from 'memoria-de-baralho/controller';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { buttonStyleOf, gridOf, imageOf, statusOf } from './words';

interface Props {
  /** Deals a new game. */
  deal?: () => Game;
  /** A key of its own for this game's save. */
  storageKey?: string;
}

const DEFAULT_KEY = 'memoria-de-baralho';
const bots = [null, memoryBot({ recall: 4 })];

/** The stored game if it is of the kind that `deal` now makes, and otherwise a new one. */
function openGame({ deal = createGame, storageKey }: Props): Game {
  const dealt = deal();
  // A draw from a long list has other faces each time, so there the key must tell lists apart.
  const kindOf = ({ rules, faces = [] }: Game): string =>
    JSON.stringify([rules, storageKey ?? [...faces].sort()]);
  try {
    const saved = restoreGame(localStorage.getItem(storageKey ?? DEFAULT_KEY));
    return kindOf(saved) === kindOf(dealt) ? saved : dealt;
  } catch {
    return dealt; // There is no save, a damaged one or no storage.
  }
}

function store(key: string, game: Game): void {
  try {
    localStorage.setItem(key, JSON.stringify(game));
  } catch {
    // Storage may be full or blocked, and the game can go on without it.
  }
}

function Board(props: Props): ReactElement {
  const { deal = createGame, storageKey = DEFAULT_KEY } = props;
  // StrictMode makes two controllers, and the one that nobody subscribes to does nothing.
  const [controller] = useState(() => createController(openGame(props), { bots }));
  const { flip, getGame, getSnapshot, load, subscribe } = controller;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot);
  useEffect(() => subscribe(() => store(storageKey, getGame())), [subscribe, getGame, storageKey]);

  return (
    <>
      <output>{statusOf(snapshot)}</output>
      <div style={gridOf(snapshot)}>
        {snapshot.cells.map((cell) => {
          const image = imageOf(cell);
          return (
            <button
              key={cell.position}
              style={buttonStyleOf(cell)}
              onClick={() => flip(cell.position)}
            >
              {image ? <img {...image} /> : cell.face}
            </button>
          );
        })}
      </div>
      <button onClick={() => load(deal())}>New game</button>
    </>
  );
}

const neverChanges = () => (): void => {};

export function MemoryGame(props: Props): ReactElement {
  // Only the browser deals: a server has no storage, and Next.js refuses randomness in a prerender.
  const isBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return isBrowser ? <Board key={props.storageKey} {...props} /> : <output>Dealing…</output>;
}
