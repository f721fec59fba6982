'use client'; // Next.js needs this for a component that has state

import { createGame, type Game, restoreGame, view } from 'memoria-de-baralho';
import { memoryBot } from 'memoria-de-baralho/bots';
import { createController } from 'memoria-de-baralho/controller';
import { type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { buttonStyleOf, gridOf, imageOf, labelOf, statusOf } from './words';

/** A `deal` of your own comes with a `storageKey` of its own, so that two games never share a save. */
type Props = { deal: () => Game; storageKey: string } | { deal?: never; storageKey?: string };

const bots = [null, memoryBot({ recall: 4 })];

/** The stored game, if it has begun and has the rules of a new deal. Otherwise that new deal. */
function openGame(deal: () => Game, key: string | null): Game {
  const dealt = deal();
  try {
    const saved = restoreGame(key && localStorage.getItem(key));
    const hasSameRules = JSON.stringify(saved.rules) === JSON.stringify(dealt.rules);
    return hasSameRules && view(saved).step > 0 ? saved : dealt;
  } catch {
    // There is no save, a damaged one or no storage.
    return dealt;
  }
}

/** With `replaces`, it writes over no save but that game's, and so never over another tab's moves. */
function store(key: string | null, game: Game, replaces?: Game): void {
  if (!key) return;
  try {
    const text = localStorage.getItem(key);
    if (!text || !replaces || text === JSON.stringify(replaces))
      localStorage.setItem(key, JSON.stringify(game));
  } catch {
    // Storage may be full or blocked, and the game can go on without it.
  }
}

function Board({ deal, saveKey }: { deal: () => Game; saveKey: string | null }): ReactElement {
  // StrictMode makes two controllers, and the one that nobody subscribes to does nothing.
  const [controller] = useState(() => createController(openGame(deal, saveKey), { bots }));
  const { flip, getGame, getSnapshot, load, subscribe } = controller;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot);
  useEffect(() => {
    let before = getGame();
    return subscribe(() => {
      store(saveKey, getGame(), before);
      before = getGame();
    });
  }, [subscribe, getGame, saveKey]);
  // A game that has not begun follows `deal`. An inline `deal` is new on each render of the parent,
  // so a bot that starts is left alone: its wait would never end.
  const lastDeal = useRef(deal);
  useEffect(() => {
    const { step, waitingFor } = getSnapshot();
    if (deal !== lastDeal.current && step === 0 && waitingFor === 'person') load(deal());
    lastDeal.current = deal;
  }, [deal, getSnapshot, load]);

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
              onClick={() => flip(cell.position) && store(saveKey, getGame())}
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
