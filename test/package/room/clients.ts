// What “Other stores” says of Keyv and Supabase, with those clients. Each line that is printed has
// the client's own answer to a write that stored nothing, and the card that a room stored in the end.
import { createClient } from '@supabase/supabase-js';
import { Keyv } from 'keyv';
import { Keyv as Keyv5 } from 'keyv5';
import { createGame, restoreGame } from 'memoria-de-baralho';
import { createRoom } from 'memoria-de-baralho/controller';

type Write = (text: string) => PromiseLike<unknown>;
type Cache = {
  get(key: string): Promise<unknown>;
  set(key: string, text: string): Promise<boolean>;
  on(event: 'error', listener: () => void): unknown;
};

let [trouble, stored] = ['', ''];

/** Supabase's server, as far as an `update` needs it. */
async function answer(...[, init]: Parameters<typeof fetch>) {
  if (trouble === 'down') return Response.json({ message: 'It is down.' }, { status: 500 });
  const rows = trouble === 'no row' ? [] : [JSON.parse(String(init?.body))];
  stored = rows[0]?.text ?? stored;
  const wantsRows = new Headers(init?.headers).get('Prefer')?.includes('return=representation');
  return wantsRows ? Response.json(rows) : new Response(null, { status: 204 });
}
const client = createClient('http://127.0.0.1', 'key', { global: { fetch: answer } });
const update = (text: string) => client.from('games').update({ text }).eq('id', 'one');

async function checkedUpdate(text: string) {
  const { data } = await update(text).select().throwOnError();
  if (data.length === 0) throw new Error('No row came back.');
}

class Shelf extends Map {
  set(key: string, value: unknown) {
    if (trouble) throw new Error('It is down.');
    return super.set(key, value);
  }
}

/** A room whose first save meets some trouble must report it, and have its card stored in the end. */
async function attempt(name: string, kind: string, bare: Write, advised: Write) {
  [trouble, stored] = [kind, ''];
  const outcome = await bare('').then(
    () => 'resolves',
    () => 'rejects',
  );
  const room = createRoom(createGame(), { save: (game) => advised(JSON.stringify(game)) });
  room.flip(4);
  await new Promise((onError) => room.configure({ onError }));
  trouble = '';
  await room.close();
  console.log(`${name}: ${outcome}, ${restoreGame(stored).revealed}`);
}

await attempt('Supabase, down', 'down', update, checkedUpdate);
await attempt('Supabase, no row', 'no row', (text) => update(text).throwOnError(), checkedUpdate);
// A query has only `then`, and `save` may return it as it is.
await attempt('Supabase, the query itself', 'down', update, (text) => update(text).throwOnError());

for (const [name, cache] of Object.entries<Cache>({
  'Keyv 5': new Keyv5({ store: new Shelf() }),
  'Keyv 5 with a listener': new Keyv5({ store: new Shelf() }),
  Keyv: new Keyv({ store: new Shelf() }),
  'Keyv with a listener': new Keyv({ store: new Shelf() }),
})) {
  if (name.includes('listener')) cache.on('error', () => {});
  const set = (text: string) => cache.set('one', text);
  await attempt(name, 'down', set, async (text) => {
    if (!(await set(text))) throw new Error('It was not stored.');
    stored = String(await cache.get('one'));
  });
}
