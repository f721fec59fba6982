import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { hostGame } from '../../docs/examples/server/server.js';
import { fresh } from './games.js';

/** Hosts a game until the test ends. A review lasts for the whole test, unless `reviewMs` is given. */
export async function host(options) {
  const hosted = await hostGame({ game: fresh(), reviewMs: 600_000, ...options });
  onTestFinished(hosted.close);
  return hosted;
}

/** The path of a room's file, in a new folder. */
export function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-room-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'room.json');
}
