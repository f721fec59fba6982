import { rmSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { PLAYED, playIn, projectWith } from '../support/project.js';

it('installs from a git URL, building the last commit', () => {
  const project = projectWith(`git+${new URL('../..', import.meta.url)}`, {
    flags: '--allow-git=root',
  });
  onTestFinished(() => rmSync(project, { recursive: true }));
  expect(playIn(project, 'mjs')).toBe(PLAYED);
});
