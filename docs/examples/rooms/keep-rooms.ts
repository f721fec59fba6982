import type { Room } from 'memoria-de-baralho/controller';

/** What a store opens. `lost` resolves if the room's game is opened elsewhere, or deleted. */
type OpenedRoom = Room & { readonly lost?: PromiseLike<unknown> };

/** What a task is given. No task closes a room. */
export type KeptRoom = Omit<Room, 'close'>;

/** Its `signal` aborts if the room loses its game before the task has ended. */
type Task<T> = (room: KeptRoom, signal: AbortSignal) => T | PromiseLike<T>;

export interface Keeper {
  /** Runs a task on an id's room, which stays open until the task ends. Gives the task's result. */
  readonly use: <T>(id: string, task: Task<T>) => Promise<T>;
  /** Closes every room, and resolves when all are stored. It waits for no task, and none starts. */
  readonly close: () => Promise<void>;
}

/** A room, from the start of its opening to the end of its closing. */
interface Entry {
  readonly opening: Promise<OpenedRoom>;
  readonly tasks: Set<AbortController>;
  idleTimer?: ReturnType<typeof setTimeout>;
  closing?: Promise<void>;
}

/** A timer with a longer wait would fire at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** Keeps one room for each id that is in use, and closes it when it has had no task for `idleMs`. */
export function keepRooms(
  open: (id: string) => OpenedRoom | PromiseLike<OpenedRoom>,
  { idleMs = 60_000 }: { idleMs?: number } = {},
): Keeper {
  if (!(idleMs >= 0 && idleMs <= LONGEST_WAIT_MS))
    throw new RangeError(`idleMs must be from 0 to ${LONGEST_WAIT_MS}, but is ${idleMs}.`);
  const entries = new Map<string, Entry>();
  let isClosed = false;

  function add(id: string): Entry {
    const entry: Entry = { opening: Promise.resolve(open(id)), tasks: new Set() };
    function giveUp(): void {
      void drop(id, entry);
      for (const task of entry.tasks) task.abort();
    }
    entries.set(id, entry);
    entry.opening.then((room) => room.lost?.then(giveUp), giveUp);
    return entry;
  }

  /** The entry stays until its game is stored, or the next room would open an older game. */
  function drop(id: string, entry: Entry): Promise<void> {
    clearTimeout(entry.idleTimer);
    const forget = (): void => void entries.delete(id);
    return (entry.closing ??= entry.opening.then((room) => room.close()).then(forget, forget));
  }

  async function use<T>(id: string, task: Task<T>): Promise<T> {
    if (isClosed) throw new Error('The keeper has closed its rooms, so no task can start.');
    // To a store, 77 and '77' are one game.
    id = String(id);
    const entry = entries.get(id) ?? add(id);
    if (entry.closing) return entry.closing.then(() => use(id, task));
    const aborter = new AbortController();
    clearTimeout(entry.idleTimer);
    entry.tasks.add(aborter);
    try {
      const room = await entry.opening;
      // Meanwhile the keeper may have closed, or the room may have lost its game.
      return await (entry.closing ? use(id, task) : task(room, aborter.signal));
    } finally {
      entry.tasks.delete(aborter);
      if (entry.tasks.size === 0 && !entry.closing)
        entry.idleTimer = setTimeout(() => void drop(id, entry), idleMs);
    }
  }

  async function close(): Promise<void> {
    isClosed = true;
    await Promise.all([...entries].map(([id, entry]) => drop(id, entry)));
  }

  return { use, close };
}
