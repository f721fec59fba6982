// Ten times the text should take ten times as long, whatever it is made of.
import { parseCards } from '../../dist/cards.js';
import { heading, median, milliseconds, target } from './report.js';

const PIECES = {
  codes: 'ca ',
  names: 'ás de ouros ',
  lists: 'o 7, o rei e a dama de paus e ',
  spaces: ' ',
  separators: ',',
  accents: `ca${'\u0301\u0323'.repeat(15)} `,
};

heading('parseCards: 100,000 characters over 10,000');
for (const [name, piece] of Object.entries(PIECES)) {
  const [short, long] = [10_000, 100_000].map(
    (size) => `${piece.repeat((size - 3) / piece.length)} ca`,
  );
  const time = (text) => milliseconds(() => parseCards(text));
  target(name, median(Array.from({ length: 11 }, () => time(long) / time(short))), { max: 20 });
}
