import type { Snapshot } from 'memoria-de-baralho/controller';
import { io } from 'socket.io-client';

/** What a player is sent: the snapshot, their own seat, a stamp for clicks, and the server's time. */
export type Screen = Snapshot & { seat: number; stamp: string; now: number };

export type Status = 'connected' | 'reconnecting' | 'refused';

export interface Client {
  readonly flip: (position: number) => void;
  /** The countdown of the running wait, by the server's clock. */
  readonly secondsLeft: () => number | null;
  readonly close: () => void;
}

export function connect(
  url: string,
  token: string,
  draw: (screen: Screen) => void,
  onStatus?: (status: Status) => void,
): Client {
  const socket = io(url, { auth: { token }, forceNew: true });
  let screen: Screen | undefined;
  let clockOffset = 0;
  let status: Status | undefined;

  function report(): void {
    // A socket that is `active` tries again by itself. One that the server turned away does not.
    const next = socket.connected ? 'connected' : socket.active ? 'reconnecting' : 'refused';
    if (next !== status) onStatus?.((status = next));
  }

  socket.on('connect', report).on('disconnect', report).on('connect_error', report);
  socket.on('screen', (next: Screen) => {
    [screen, clockOffset] = [next, next.now - Date.now()];
    draw(next);
  });

  return {
    // Socket.IO holds a click back while it reconnects. The stamp tells the server if that is too late.
    flip: (position) => void socket.emit('flip', screen?.stamp, position),
    secondsLeft: () =>
      screen?.deadline
        ? Math.max(0, Math.ceil((screen.deadline - clockOffset - Date.now()) / 1000))
        : null,
    close: () => void socket.off().disconnect(),
  };
}
