'use client'; // Next.js needs this for a component that has state

import { createGame, type Game, restoreGame } from 'memoria-de-baralho';
import { memoryBot } from 'memoria-de-baralho/bots';
import { createController } from 'memoria-de-baralho/controller';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { buttonStyleOf, gridOf, imageOf, labelOf, statusOf } from './words';

/** A `deal` of your own comes with a `storageKey` of its own, so that two games never share a save. */
type Props = { deal: () => Game; storageKey: string } | { deal?: never; storageKey?: string };

const bots = [null, memoryBot({ recall: 4 })];

/** The stored game, or else a new one. `keepsOld` is whether a save that is of no use lies there. */
function openGame(deal: () => Game, key: string | null): { game: Game; keepsOld: boolean } {
  const dealt = deal();
  let text: string | null = null;
  try {
    text = key && localStorage.getItem(key);
    const saved = restoreGame(text);
    if (JSON.stringify(saved.rules) === JSON.stringify(dealt.rules))
      return { game: saved, keepsOld: false };
  } catch {
    // There is no save, a damaged one or no storage.
  }
  return { game: dealt, keepsOld: Boolean(text) };
}

function store(key: string, game: Game): void {
  try {
    localStorage.setItem(key, JSON.stringify(game));
  } catch {
    // Storage may be full or blocked, and the game can go on without it.
  }
}

function Board({ deal, saveKey }: { deal: () => Game; saveKey: string | null }): ReactElement {
  const [opened] = useState(() => openGame(deal, saveKey));
  const [keepsOld, setKeepsOld] = useState(opened.keepsOld);
  // StrictMode makes two controllers, and the one that nobody subscribes to does nothing.
  const [controller] = useState(() => createController(opened.game, { bots }));
  const { flip, getGame, getSnapshot, load, subscribe } = controller;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot);
  useEffect(
    () => (saveKey && !keepsOld ? subscribe(() => store(saveKey, getGame())) : undefined),
    [subscribe, getGame, saveKey, keepsOld],
  );

  return (
    <>
      <output>{statusOf(snapshot)}</output>
      <div style={gridOf(snapshot)}>
        {snapshot.cells.map((cell) => {
          const image = imageOf(cell);
          return (
            <button
              key={cell.position}
              aria-label={labelOf(cell)}
              style={buttonStyleOf(cell)}
              onClick={() => flip(cell.position) && setKeepsOld(false)}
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

export function MemoryGame({ deal, storageKey }: Props): ReactElement {
  const saveKey = storageKey ?? (deal ? null : 'memoria-de-baralho');
  // Only the browser deals: a server has no storage, and Next.js refuses randomness in a prerender.
  const isBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  if (!isBrowser) return <output>Dealing…</output>;
  return <Board key={saveKey} deal={deal ?? createGame} saveKey={saveKey} />;
}
