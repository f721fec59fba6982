import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createGame, type Game, view } from 'memoria-de-baralho';
import { type Controller, createController } from 'memoria-de-baralho/controller';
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
  /** It is given the error if a save fails. The game goes on, and the next move saves it again. */
  onError?: (error: unknown) => void;
}

export interface Room {
  readonly controller: Controller;
  /** One for each seat. */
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

/** The seats that have yet to have a turn. */
function newcomersOf({ scores, turns, skips = [] }: Game): Set<number> {
  const seats = new Set(scores.keys());
  for (const { player } of [...turns, ...skips]) seats.delete(player);
  return seats;
}

export function openRoom({
  game = createGame(),
  file,
  reviewMs = 1500,
  turnMs = 30_000,
  onError = console.error,
}: RoomOptions): Room {
  const saved = file && existsSync(file) ? readRoom(file) : undefined;
  const tokens = saved?.tokens ?? game.scores.map(() => randomUUID());
  const controller = createController(saved?.game ?? game, { reviewMs, turnMs, onError });
  let absent = newcomersOf(controller.getGame());
  let latest: Game | undefined;
  let stamp = '';

  /** No turn times out until every seat has been heard from. */
  function setTurnTimer(): void {
    controller.configure({ turnMs: absent.size > 0 ? null : turnMs });
  }

  function hearFrom(seat: number): void {
    if (absent.delete(seat)) setTurnTimer();
  }

  const close = controller.subscribe(() => {
    if (latest === controller.getGame()) return;
    latest = controller.getGame();
    stamp = randomUUID();
    if (view(latest).step === 0) absent = newcomersOf(latest);
    setTurnTimer();
    if (isDeserted(latest)) controller.pause();
    // If this throws, the controller passes the error to `onError`.
    if (file) writeRoom(file, { game: latest, tokens });
  });
  return { controller, tokens, getStamp: () => stamp, hearFrom, close };
}
