import { readFileSync } from 'node:fs';

/** The first block of code under a heading of a guide. */
export function codeUnder(guide, heading) {
  const [, section] = readFileSync(`docs/${guide}.md`, 'utf8').split(`\n## ${heading}\n`);
  return /^```\w+\n([^]*?)^```/m.exec(section)[1];
}

/** Code with each run of white space as one space, to find a guide's block within a page. */
export const squeezed = (code) => code.replace(/\s+/g, ' ');
