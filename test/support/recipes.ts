import { transformSync } from 'esbuild';
import * as vitest from 'vitest';
import * as bots from '../../src/bots/index.js';
import * as controller from '../../src/controller/index.js';
import * as engine from '../../src/index.js';
import { codeUnder } from './guides.js';

const MODULES = {
  vitest,
  'memoria-de-baralho': engine,
  'memoria-de-baralho/bots': bots,
  'memoria-de-baralho/controller': controller,
};

/** Runs the code under a heading of a guide, and returns the functions that it declares. */
export function recipe(guide, heading) {
  const source = codeUnder(guide, heading);
  const names = source.match(/(?<=^(async )?function )\w+/gm) ?? [];
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  return new Function('require', `${code}; return { ${names} };`)((name) => MODULES[name]);
}
