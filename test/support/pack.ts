import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectWith } from './project.js';

/** Packs the library, which builds dist too, and installs the tarball in an empty project. */
export default function setup({ provide }) {
  const shelf = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-pack-'));
  const report = execSync(`npm pack --json --pack-destination "${shelf}"`, { stdio: 'pipe' });
  const [{ filename }] = Object.values(JSON.parse(report));
  const project = projectWith(join(shelf, filename));
  provide('tarball', join(shelf, filename));
  provide('project', project);
  return () => [shelf, project].forEach((folder) => rmSync(folder, { recursive: true }));
}
