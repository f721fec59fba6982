import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createGame, type Game, GameError, view } from 'memoria-de-baralho';
import {
  type Controller,
  type ControllerOptions,
  createController,
} from 'memoria-de-baralho/controller';
import { readRoom, writeRoom } from './room-file.js';

export interface RoomOptions {
  /** The game to start with, if `file` holds none. */
  game?: Game;
  /** Where the game and the tokens are kept, so that they outlast a restart. */
  file?: string;
  /** How long both cards stay up. */
  reviewMs?: number;
  /** How long a player has for a turn before it is skipped, or `null` for no limit. */
  turnMs?: number | null;
  /** It is given the error if a save fails. The next move saves again, and so does closing. */
  onError?: (error: unknown) => void;
}

export interface Room {
  readonly controller: Controller;
  /** One for each seat. This array follows a rematch for another number of players. */
  readonly tokens: readonly string[];
  /** An id of the game as it stands. It never repeats, even after an undo or a restart. */
  readonly getStamp: () => string;
  /** Notes that a seat's player is there. */
  readonly hearFrom: (seat: number) => void;
  /** Stops the clock and the saving. */
  readonly close: () => void;
}

/** Whether every player has just let a turn run out. */
function isDeserted({ rules, phase, turns, skips = [] }: Game): boolean {
  const inARow = skips.filter(({ after }) => after === turns.length).length;
  return phase === 'first' && inARow > 0 && inARow % rules.players === 0;
}

function hasHadTurn({ turns, skips = [] }: Game, seat: number): boolean {
  return [...turns, ...skips].some(({ player }) => player === seat);
}

export function openRoom({
  game = createGame(),
  file,
  reviewMs = 1500,
  turnMs = 30_000,
  onError = console.error,
}: RoomOptions): Room {
  const saved = file && existsSync(file) ? readRoom(file) : { game, tokens: [] };
  const controller = createController(saved.game, { reviewMs, turnMs, onError });
  // A seat keeps its token while a smaller game leaves it out.
  const issued = [...saved.tokens];
  const tokens: string[] = [];
  const heard = new Set<number>();
  let bots: ControllerOptions['bots'];
  let latest: Game;
  let stamp: string;
  let isSaved: boolean;

  function save(): void {
    if (file) writeRoom(file, { game: latest, tokens: issued });
    isSaved = true;
  }

  /** No turn times out until every seat has a bot, has been heard from or has had a turn. */
  function setTurnTimer(): void {
    const isFull = tokens.every(
      (_, seat) => bots?.[seat] || heard.has(seat) || hasHadTurn(latest, seat),
    );
    controller.configure({ turnMs: isFull ? turnMs : null });
  }

  function hearFrom(seat: number): void {
    if (heard.has(seat)) return;
    heard.add(seat);
    setTurnTimer();
  }

  /** A controller does not tell which seats have bots, so the room notes that on the way in. */
  function configure(options: ControllerOptions = {}): void {
    controller.configure(options);
    bots = options.bots ? [...options.bots] : bots;
    if (options.turnMs !== undefined) turnMs = options.turnMs;
    setTurnTimer();
  }

  /** Brings the room up to date with the controller's game. It throws if the save fails. */
  function takeUpGame(): void {
    [latest, stamp, isSaved] = [controller.getGame(), randomUUID(), false];
    while (issued.length < latest.rules.players) issued.push(randomUUID());
    tokens.splice(0, tokens.length, ...issued.slice(0, latest.rules.players));
    if (view(latest).step === 0) heard.clear();
    setTurnTimer();
    if (isDeserted(latest)) controller.pause();
    save();
  }

  try {
    takeUpGame();
  } catch (error) {
    const message = `The room file ${file} cannot be written. ${(error as Error).message}`;
    throw new GameError('invalid-option', message);
  }
  // From here on, the controller passes the error of a failed save to `onError`.
  const unsubscribe = controller.subscribe(() => {
    if (latest !== controller.getGame()) takeUpGame();
  });

  function close(): void {
    unsubscribe();
    try {
      if (!isSaved) save();
    } catch (error) {
      onError(error);
    }
  }

  return {
    controller: { ...controller, configure },
    tokens,
    getStamp: () => stamp,
    hearFrom,
    close,
  };
}
