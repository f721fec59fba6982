import { parseArgs } from 'node:util';
import { isLevel, type Level } from '../opponents.js';
import { TEXT, type Text } from './text.js';

export interface Options {
  readonly text: Text;
  readonly seed: string | undefined;
  readonly bot: Level | undefined;
  readonly auto: boolean;
  readonly help: boolean;
}

/** Reads the command line, and throws an `Error` that says what is wrong with it. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: 'string' },
      lang: { type: 'string', default: 'en' },
      bot: { type: 'string' },
      auto: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { seed, lang, bot, auto, help } = values;
  if (lang !== 'en' && lang !== 'pt') throw new Error('--lang must be pt or en.');
  if (bot !== undefined && !isLevel(bot)) {
    throw new Error('--bot must be easy, medium, hard or perfect.');
  }
  return { text: TEXT[lang], seed, bot, auto, help };
}
