import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return found;
}
