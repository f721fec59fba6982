import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import { clientOf } from '../support/client.js';
import { BOARD } from '../support/games.js';

/** Starts the server recipe in a process of its own. */
async function start(file) {
  const code = `
    import { createGame } from 'memoria-de-baralho';
    import { hostGame } from './docs/examples/server.ts';
    const game = createGame({ board: ${JSON.stringify(BOARD)} });
    const { server, tokens } = await hostGame({ game, file: ${JSON.stringify(file)}, reviewMs: 0 });
    console.log(JSON.stringify({ port: server.address().port, tokens }));`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', code]);
  onTestFinished(() => child.kill());
  return { child, ...JSON.parse(await once(child.stdout, 'data')) };
}

it('the server recipe goes on in mid-turn after it is killed, with the same tokens and no old stamp', async () => {
  const file = join(inject('project'), 'room.json');
  const { child, port, tokens } = await start(file);
  const before = clientOf(port, tokens[0]);
  const stamps = [(await before('/view')).stamp, (await before.show(0)).stamp];
  child.kill('SIGKILL');
  await once(child, 'exit');

  const after = clientOf((await start(file)).port, tokens[0]);
  expect(await after('/view')).toMatchObject({ phase: 'second', revealed: [0] });
  for (const stamp of stamps) {
    expect(await after('/reveal', { stamp, position: 1 })).toMatchObject({ status: 409 });
  }
  await after.show(1);
  await expect.poll(async () => (await after('/view')).scores).toEqual([50, 0]);
});
