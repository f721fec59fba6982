import { type Options, readOptions } from './options.js';
import { play } from './play.js';

let options: Options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  // The message may quote an argument, which must not be able to drive the terminal.
  console.error((error as Error).message.replace(/[^\P{C}\n]/gu, '?'));
  console.error('See: npm start -- --help');
  process.exit(2);
}

if (options.help) console.log(options.text.help);
else await play(options);
