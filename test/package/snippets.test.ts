import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transformSync } from 'esbuild';
import { satisfies } from 'semver';
import { describe, expect, inject, it } from 'vitest';
import manifest from '../../package.json';
import lockfile from '../../package-lock.json';
import { range } from '../support/games.js';
import { runIn } from '../support/project.js';

const project = inject('project');
const within = (folder, options) => readdirSync(folder, options).map((name) => join(folder, name));
const files = [
  'README.md',
  ...within('docs').filter((name) => name.endsWith('.md')),
  ...within('src', { recursive: true }).filter((name) => name.endsWith('.ts')),
];

const blocks = files.flatMap((file) => {
  const text = readFileSync(file, 'utf8').replace(/^ +\*( |$)/gm, '');
  return [...text.matchAll(/^```(\w*)\n([^]*?)^```/gm)].map(([, language, code], index) => ({
    name: `${file.replace(/\W/g, '-')}-${index + 1}`,
    language,
    code,
  }));
});
// The blocks that need vitest or a database, and those that are part of a page, are run by their own tests.
const isRunElsewhere = ({ name, language, code }) =>
  code.includes("from 'vitest'") ||
  name.startsWith('docs-rooms') ||
  (/^docs-(picture-page|first-app)/.test(name) && language === 'js');
const snippets = blocks.filter(
  (block) => ['ts', 'js'].includes(block.language) && !isRunElsewhere(block),
);

/** A line `expression; // => value` is a claim, and becomes an assertion. */
function withAssertions(code) {
  const asserted = code.replace(
    /^( *)(?:console\.log)?(.+); \/\/ => (.+)$/gm,
    '$1assert.deepStrictEqual($2, $3);',
  );
  expect(asserted).not.toContain('// =>');
  return `import assert from 'node:assert';\n${asserted}`;
}

describe('the code in the README, the guides and the doc comments', () => {
  it('is TypeScript, JavaScript, shell, or a board, a page or SQL that other tests run', () => {
    expect(snippets.length).toBeGreaterThan(40);
    const others = blocks.filter(({ language }) => !['ts', 'js', 'sh'].includes(language));
    expect(others.map(({ name, language }) => [name, language])).toEqual([
      ['README-md-6', 'tsx'],
      ['docs-portugues-md-5', 'html'],
      ['docs-redux-md-2', 'tsx'],
      ['docs-rooms-md-10', 'sql'],
      ['docs-server-md-3', 'tsx'],
    ]);
  });

  it('type-checks against the installed package', () => {
    for (const { name, code } of snippets) writeFileSync(join(project, `${name}.ts`), code);
    const compilerOptions = { strict: true, module: 'NodeNext', noEmit: true, types: [] };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    const tsc = resolve('node_modules/typescript/bin/tsc');
    const run = spawnSync(process.execPath, [tsc, '-p', project], { encoding: 'utf8' });
    expect(run).toMatchObject({ stdout: '', status: 0 });
  });

  it.each(snippets)('runs, and gives the values that it shows: $name', ({ name, code }) => {
    const script = transformSync(withAssertions(code), { loader: 'ts' }).code;
    expect(() => runIn(project, `${name}.mjs`, script)).not.toThrow();
  });

  it('includes a first program in Portuguese that runs as it stands, by the name and command given', () => {
    const page = readFileSync('docs/portugues.md', 'utf8');
    const [, name, code] = /como `(\S+)`.*execute `node \1`.*\n\n```js\n([^]*?)```/.exec(page);
    // `npm install` alone makes a project that is not of type module.
    mkdirSync(join(project, 'plain'));
    writeFileSync(join(project, 'plain/package.json'), '{ "type": "commonjs" }');
    expect(runIn(join(project, 'plain'), name, code)).toMatch(/Resultado: 150 a 150\n$/);
  });

  it('has no comment in a block of commands, which zsh would pass on as arguments', () => {
    const commands = blocks.filter(({ language }) => language === 'sh');
    expect(commands.length).toBeGreaterThan(10);
    expect(commands.filter(({ code }) => /(^|\s)#/.test(code))).toEqual([]);
  });

  it.each(['README.md', 'docs/install.md', 'docs/portugues.md'])(
    'names in %s just the versions of Node that all the tools of a clone accept',
    (file) => {
      const [, first, second, last] = /Node ([\d.]+)\+, ([\d.]+)\+ o[ru] (\d+)\+/.exec(
        readFileSync(file, 'utf8'),
      );
      const tools = Object.values(lockfile.packages).filter(({ optional }) => !optional);
      const isAccepted = (version) =>
        tools.every(({ engines }) => satisfies(version, engines?.node ?? '*'));
      const versions = range(10).flatMap((major) =>
        range(25).map((minor) => `${18 + major}.${minor}.0`),
      );
      expect(
        versions.filter((version) => satisfies(version, `^${first} || ^${second} || >=${last}`)),
      ).toEqual(versions.filter(isAccepted));
    },
  );

  it("names this version's tarball", () => {
    const named = files.flatMap(
      (file) => readFileSync(file, 'utf8').match(/[\w.-]+\d\.tgz/g) ?? [],
    );
    expect(new Set(named)).toEqual(new Set([`${manifest.name}-${manifest.version}.tgz`]));
  });

  it('names only npm scripts that exist', () => {
    const named = files.flatMap(
      (file) => readFileSync(file, 'utf8').match(/(?<=npm run )[\w:]+/g) ?? [],
    );
    expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(named));
  });
});
