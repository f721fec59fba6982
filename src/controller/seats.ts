import type { Game } from '../rules/state.js';
import type { RoomSnapshot } from './room-types.js';
import type { Settings } from './settings.js';

export type Seating = Pick<RoomSnapshot, 'present' | 'bots' | 'moved'>;

/** Who is in a room. A seat is there if it has a bot, is connected, or has a move in this game. */
interface Seats {
  /** Counts a connection in, with 1, or out, with -1. */
  readonly count: (seat: number, change: number) => void;
  readonly seatingOf: (game: Game, settings: Settings) => Seating;
  /** It is true until it is asked while every seat is there, and from then on false. */
  readonly isAnyAwaited: (game: Game, settings: Settings) => boolean;
  /** Awaits every seat again, for another game. */
  readonly awaitAll: () => void;
}

function hasMoved({ turns, skips = [], player, revealed }: Game, seat: number): boolean {
  const isOwn = (turn: { player: number }): boolean => turn.player === seat;
  return turns.some(isOwn) || skips.some(isOwn) || (player === seat && revealed.length > 0);
}

export function createSeats(): Seats {
  const connectionsAt: number[] = [];
  let haveAllCome = false;

  function count(seat: number, change: number): void {
    connectionsAt[seat] = (connectionsAt[seat] ?? 0) + change;
  }

  function seatingOf(game: Game, { bots }: Settings): Seating {
    return {
      present: game.scores.map((_, seat) => Boolean(connectionsAt[seat])),
      bots: game.scores.map((_, seat) => Boolean(bots[seat])),
      moved: game.scores.map((_, seat) => hasMoved(game, seat)),
    };
  }

  function isAnyAwaited(game: Game, settings: Settings): boolean {
    if (haveAllCome) return false;
    const { present, bots, moved } = seatingOf(game, settings);
    haveAllCome = present.every((isPresent, seat) => isPresent || bots[seat] || moved[seat]);
    return !haveAllCome;
  }

  return { count, seatingOf, isAnyAwaited, awaitAll: () => void (haveAllCome = false) };
}
