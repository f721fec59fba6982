import { readFileSync } from 'node:fs';

/** The first block of code under a heading of a guide. */
export function codeUnder(guide, heading) {
  const [, section] = readFileSync(`docs/${guide}.md`, 'utf8').split(`\n## ${heading}\n`);
  return /^```\w+\n([^]*?)^```/m.exec(section)[1];
}
