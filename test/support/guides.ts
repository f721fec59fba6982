import { readFileSync } from 'node:fs';

/** A block of code under a heading of a guide, by default the first. */
export function codeUnder(guide, heading, index = 0) {
  const [, section] = readFileSync(`docs/${guide}.md`, 'utf8').split(`\n## ${heading}\n`);
  return [...section.matchAll(/^```\w+\n([^]*?)^```/gm)][index][1];
}

/** Code with each run of white space as one space, to find a guide's block within a page. */
export const squeezed = (code) => code.replace(/\s+/g, ' ');
