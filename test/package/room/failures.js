// One room has a part that fails, and a match in another room must reach its end.
import { createGame } from 'memoria-de-baralho';
import { createRoom } from 'memoria-de-baralho/controller';
import { playMatch } from './match.js';

const [part, how, handler] = process.argv.slice(2);

function rethrow(error) {
  throw error;
}
const throws = () => rethrow(new Error(`The ${part} is down.`));
const broken = how === 'throws' ? throws : async () => throws();
let saves = 0;

const unlucky = createRoom(createGame(), {
  turnMs: 1,
  botMs: 1,
  ...(part === 'save' && { save: () => (saves++ === 0 ? broken() : undefined) }),
  ...(part === 'bot' && { bots: [broken] }),
  ...(handler === 'rethrow' && { onError: rethrow }),
});
if (part === 'listener') unlucky.on('skip', broken);
unlucky.join(0, part === 'send' ? broken : () => {});
unlucky.join(1, () => {});

const other = createRoom(createGame(), { reviewMs: 20 });
const [{ reason }] = await playMatch(other);
await Promise.all([unlucky.close(), other.close()]);
console.log(reason);
