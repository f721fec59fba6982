import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createGame, endTurn, type Game, restoreGame, view } from 'memoria-de-baralho';
import {
  type Controller,
  type ControllerOptions,
  createController,
} from 'memoria-de-baralho/controller';
import type { Screen } from './client.js';
import { readRoom, writeRoom } from './room-file.js';

export interface RoomOptions extends Pick<
  ControllerOptions,
  'reviewMs' | 'turnMs' | 'bots' | 'onError'
> {
  /** The game to start with, if `file` holds none. */
  game?: Game;
  /** Where the game and the tokens are kept, so that they outlast a restart. */
  file?: string;
}

export interface Room {
  readonly controller: Controller;
  /** One for each seat. This array follows a rematch for another number of players. */
  readonly tokens: readonly string[];
  /** Sends a seat its screen, now and after each change. Returns a function that stops that. */
  readonly join: (seat: number, send: (screen: Screen) => void) => () => void;
  readonly click: (seat: number, stamp: unknown, position: number) => void;
  readonly close: () => void;
}

export function openRoom({ game = createGame(), file, ...options }: RoomOptions): Room {
  const { reviewMs = 1500, onError = console.error } = options;
  let { turnMs = 30_000, bots = [] } = options;
  const stored = file && existsSync(file) ? readRoom(file) : { game, tokens: [] };
  const controller = createController(stored.game, { reviewMs, turnMs, bots, onError });
  const { flip, getGame, getSnapshot, on, subscribe } = controller;
  // A seat keeps its token while a smaller game leaves it out.
  const issued = [...stored.tokens];
  const tokens: string[] = [];
  const joined = new Set<number>();
  let [loadId, lastSaved] = ['', getGame()];

  function seatPlayers({ rules: { players } }: Game): void {
    loadId = randomUUID();
    while (issued.length < players) issued.push(randomUUID());
    tokens.splice(0, tokens.length, ...issued.slice(0, players));
  }

  function timeTurnsIfFull(): void {
    const isFull = tokens.every((_, seat) => bots[seat] || joined.has(seat));
    controller.configure({ turnMs: isFull ? turnMs : null });
  }

  function configure(changes: ControllerOptions = {}): void {
    controller.configure(changes);
    ({ turnMs = turnMs, bots = bots } = changes);
    timeTurnsIfFull();
  }

  function save(): void {
    lastSaved = getGame();
    try {
      if (file) writeRoom(file, { game: lastSaved, tokens: issued });
    } catch (error) {
      onError(error);
    }
  }

  function saveIfMoved(): void {
    if (getGame() !== lastSaved) save();
  }

  /** Names the go that a click would belong to. A pair that gives another go does not end one. */
  function stampOfGo(): string {
    const { phase, flippable } = getSnapshot();
    const next = phase === 'review' && flippable.length > 0 ? endTurn(getGame()) : getGame();
    const { rules, turnsPlayed, matched } = view(next);
    return `${loadId} ${turnsPlayed - (rules.extraTurnOnMatch ? matched.length / 2 : 0)}`;
  }

  function load(given: Game): void {
    const next = restoreGame(given);
    seatPlayers(next);
    controller.load(next);
    timeTurnsIfFull();
    saveIfMoved();
  }

  seatPlayers(getGame());
  timeTurnsIfFull();
  if (file) writeRoom(file, { game: getGame(), tokens: issued });
  // The room is no subscriber, so the clock stops when the last player has gone.
  on('flip', saveIfMoved);

  return {
    controller: { ...controller, configure, load },
    tokens,
    join(seat, send) {
      joined.add(seat);
      timeTurnsIfFull();
      return subscribe(() => {
        saveIfMoved();
        send({ ...getSnapshot(), seat, stamp: stampOfGo(), now: Date.now() });
      });
    },
    click(seat, stamp, position) {
      if (seat === getSnapshot().player && stamp === stampOfGo()) flip(position);
    },
    close() {
      save();
      file = undefined;
    },
  };
}
