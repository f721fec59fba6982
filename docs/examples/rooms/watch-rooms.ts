/** Watches a room until the function that it gives is called. A check that finds it lost calls `onLost`. */
export type Watch<T> = (room: T, onLost: () => void) => () => void;

const CHECK_MS = 2000;

/**
 * Checks every two seconds which rooms have lost their games, as a room that waits makes no save that
 * would tell it. `findLost` asks the store about all the watched rooms, and gives those that have.
 * Watch a new object at each opening, such as an id and a mark, so that no old answer can name it.
 */
export function watchRooms<T extends object>(findLost: (rooms: T[]) => Promise<T[]>): Watch<T> {
  const watched = new Map<T, () => void>();
  let timer: ReturnType<typeof setInterval>;
  let isAsking = false;

  async function check(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    // A failure says nothing about any room, and the next check asks again.
    const lost = await findLost([...watched.keys()]).catch(() => []);
    isAsking = false;
    // A room may have closed since the question was sent.
    for (const room of lost) watched.get(room)?.();
  }

  return (room, onLost) => {
    if (watched.size === 0) timer = setInterval(() => void check(), CHECK_MS).unref();
    watched.set(room, onLost);
    return () => {
      watched.delete(room);
      if (watched.size === 0) clearInterval(timer);
    };
  };
}
