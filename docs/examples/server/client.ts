import type { RoomSnapshot } from 'memoria-de-baralho/controller';
import { io } from 'socket.io-client';

export type Screen = RoomSnapshot;

export type Status = 'connected' | 'reconnecting' | 'refused';

export interface Client {
  readonly flip: (position: number) => void;
  /** The time left in a person's turn, by the server's clock. It is `null` if none is running. */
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
  let stamp: string | undefined;
  // When the turn ends, by this computer's clock.
  let turnEnd: number | null = null;
  let status: Status | undefined;

  function report(): void {
    turnEnd = null;
    // A socket that is `active` tries again by itself. One that the server turned away does not.
    const next = socket.connected ? 'connected' : socket.active ? 'reconnecting' : 'refused';
    if (next !== status) onStatus?.((status = next));
  }

  socket.on('connect', report).on('disconnect', report).on('connect_error', report);
  socket.on('screen', (screen: Screen) => {
    const { waitingFor, deadline, now } = screen;
    turnEnd = waitingFor === 'person' && deadline !== null ? Date.now() + deadline - now : null;
    stamp = screen.stamp;
    draw(screen);
  });

  return {
    // Socket.IO holds a click back while it reconnects. The stamp tells the server if that is too late.
    flip: (position) => void socket.emit('flip', stamp, position),
    secondsLeft: () =>
      turnEnd === null ? null : Math.max(0, Math.ceil((turnEnd - Date.now()) / 1000)),
    close: () => void socket.off().disconnect(),
  };
}
