// Real clients as the server guide's `Store`. The test puts the guide's code after these lines.
import { createClient } from '@supabase/supabase-js';
import * as idb from 'idb-keyval';
import { Keyv } from 'keyv';

const rows = new Map<string, string>();
let isDown = false;

/** Supabase's server, as far as this table needs it. */
async function answer(...[address, init]: Parameters<typeof fetch>) {
  if (isDown) return Response.json({ message: 'It is down.' }, { status: 500 });
  if (init?.method === 'POST') {
    const { id, text } = JSON.parse(String(init.body));
    rows.set(id, text);
    return new Response(null, { status: 201 });
  }
  const text = rows.get(new URL(String(address)).searchParams.get('id')!.replace('eq.', ''));
  return Response.json(text ? [{ text }] : []);
}
const client = createClient('http://127.0.0.1', 'key', { global: { fetch: answer } });
const table = () => client.from('games');
const supabase: Store = {
  get: async (id) => (await table().select('text').eq('id', id).maybeSingle()).data?.text,
  set: async (id, text) => table().upsert({ id, text }).throwOnError(),
};

class Shelf extends Map {
  get(key: string) {
    if (isDown) throw new Error('It is down.');
    return super.get(key);
  }
  set(key: string, value: unknown) {
    if (isDown) throw new Error('It is down.');
    return super.set(key, value);
  }
}
const cache = new Keyv<string>({ store: new Shelf() });
cache.on('error', () => {});
const keyv: Store = {
  get: (id) => cache.get(id),
  async set(id, text) {
    if (!(await cache.set(id, text))) throw new Error('It is down.');
  },
};

// IndexedDB needs a browser, so this one is only compiled.
export const inBrowser: Store = { get: (id) => idb.get<string>(id), set: idb.set };

for (const store of [supabase, keyv]) {
  await addGame(store, 'one');
  const room = await reopen(store, 'one');
  isDown = true;
  const refusal = await reopen(store, 'one').catch(String);
  room.flip(4);
  await new Promise((onError) => room.configure({ onError }));
  isDown = false;
  await room.close();
  console.log(refusal, (await reopen(store, 'one')).getGame().revealed.join());
}

// A query has only `then`, and `save` may return it as it is.
const direct = createRoom(createGame(), {
  save: (game) =>
    table()
      .upsert({ id: 'two', text: JSON.stringify(game) })
      .throwOnError(),
});
direct.flip(5);
await direct.close();
console.log(restoreGame(rows.get('two')).revealed.join());
