import type { Room } from 'memoria-de-baralho/controller';

/** What a task is given. Only the keeper closes a room. */
export type KeptRoom = Omit<Room, 'close'>;

export interface Keeper {
  /** Runs a task on an id's room, which stays open until the task ends. Gives the task's result. */
  readonly use: <T>(id: string, task: (room: KeptRoom) => T | PromiseLike<T>) => Promise<T>;
  /** Closes every room, and resolves when all are stored. It waits for no task, and none starts. */
  readonly close: () => Promise<void>;
}

/** A room, from the start of its opening to the end of its closing. */
interface Entry {
  readonly opening: Promise<Room>;
  tasks: number;
  idleTimer?: ReturnType<typeof setTimeout>;
  closing?: Promise<void>;
}

/** A timer with a longer wait would fire at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** Keeps one room for each id that is in use, and closes it when it has had no task for `idleMs`. */
export function keepRooms(
  open: (id: string) => Room | PromiseLike<Room>,
  { idleMs = 60_000 }: { idleMs?: number } = {},
): Keeper {
  if (!(idleMs >= 0 && idleMs <= LONGEST_WAIT_MS))
    throw new RangeError(`idleMs must be from 0 to ${LONGEST_WAIT_MS}, but is ${idleMs}.`);
  const entries = new Map<string, Entry>();
  let isClosed = false;

  function refuseIfClosed(): void {
    if (isClosed) throw new Error('The keeper has closed its rooms, so no task can start.');
  }

  function add(id: string): Entry {
    const entry = { opening: Promise.resolve(open(id)), tasks: 0 };
    entries.set(id, entry);
    entry.opening.catch(() => drop(id, entry));
    return entry;
  }

  /** The entry stays until its game is stored, or the next room would open an older game. */
  function drop(id: string, entry: Entry): Promise<void> {
    clearTimeout(entry.idleTimer);
    const forget = (): void => void entries.delete(id);
    return (entry.closing ??= entry.opening.then((room) => room.close()).then(forget, forget));
  }

  async function use<T>(id: string, task: (room: KeptRoom) => T | PromiseLike<T>): Promise<T> {
    refuseIfClosed();
    const entry = entries.get(id) ?? add(id);
    if (entry.closing) return entry.closing.then(() => use(id, task));
    clearTimeout(entry.idleTimer);
    entry.tasks++;
    try {
      const room = await entry.opening;
      refuseIfClosed();
      return await task(room);
    } finally {
      entry.tasks--;
      if (entry.tasks === 0 && !entry.closing)
        entry.idleTimer = setTimeout(() => void drop(id, entry), idleMs);
    }
  }

  async function close(): Promise<void> {
    isClosed = true;
    await Promise.all([...entries].map(([id, entry]) => drop(id, entry)));
  }

  return { use, close };
}
