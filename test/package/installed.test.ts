import { isAscii } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, inject, it } from 'vitest';
import { NODES, PLAYED, playIn, runIn } from '../support/project.js';

const project = inject('project');

it('installs nothing but itself, and no source', () => {
  const visible = (folder) => readdirSync(join(project, folder)).filter((name) => name[0] !== '.');
  expect(visible('node_modules')).toEqual(['memoria-de-baralho']);
  expect(visible('node_modules/memoria-de-baralho').sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'dist',
    'docs',
    'package.json',
    'test',
  ]);
});

it('holds the guides, the property tests that the README links, and no source', () => {
  const root = join(project, 'node_modules/memoria-de-baralho');
  const paths = readdirSync(root, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  expect(paths).toContain('docs/rules.md');
  expect(paths.filter((path) => /^(src|test)\//.test(path))).toEqual([
    'test/properties/standard-game.test.ts',
  ]);
});

it('holds every file that its README and its guides link to', () => {
  const root = join(project, 'node_modules/memoria-de-baralho');
  const pages = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.md'));
  const targets = pages.flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/(?:]\(|href=")(?!https:)([^)#"]+)/g)].map(
      ([, link]) => join(root, dirname(page), link),
    ),
  );
  expect(targets.length).toBeGreaterThan(30);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

it('has no script that npm 12 would warn of, or refuse to install', () => {
  const { scripts } = JSON.parse(
    readFileSync(join(project, 'node_modules/memoria-de-baralho/package.json')),
  );
  expect(
    Object.keys(scripts).filter((name) => /^(prepare|(pre|post)?install)$/.test(name)),
  ).toEqual([]);
});

it('has a script file in ASCII, which a page with no charset reads rightly', () => {
  const script = readFileSync(join(project, 'node_modules/memoria-de-baralho/dist/memoria.min.js'));
  expect(isAscii(script)).toBe(true);
});

it('has no syntax that Chrome 92, Firefox 90 or Safari 15.4 lacks', () => {
  const script = readFileSync(join(project, 'node_modules/memoria-de-baralho/dist/memoria.min.js'));
  // `\p{…}` is from ES2018. esbuild credits it only to browsers that know the latest Unicode.
  const supported = { 'regexp-unicode-property-escapes': true };
  const builtFor = (target) => transformSync(script, { target, supported }).code;
  expect(builtFor(['chrome92', 'firefox90', 'safari15.4']) === builtFor('esnext')).toBe(true);
});

it.each([
  ['import', "await import('memoria-de-baralho')"],
  ['require', "createRequire(import.meta.url)('memoria-de-baralho')"],
  ['a script tag', "new Function(readFileSync(script) + '; return Memoria;')()"],
])('uses its own states as they are, and copies any other, through %s', (_, load) => {
  const code = `
    import { readFileSync } from 'node:fs';
    import { createRequire } from 'node:module';
    const script = 'node_modules/memoria-de-baralho/dist/memoria.min.js';
    const { createGame, reveal } = ${load};
    const game = createGame();
    console.log([game, { ...game }].map((state) => reveal(state, 0).board === game.board).join());`;
  expect(runIn(project, 'trust.mjs', code)).toBe('true,false\n');
});

describe.each(NODES)('on %s', (node) => {
  it.each([
    ['import', 'mjs'],
    ['require', 'cjs'],
  ])('plays a game through %s', (_, extension) => {
    expect(playIn(project, extension, node)).toBe(PLAYED);
  });

  it('lets a bot from import share a solver from require', () => {
    const code = `
      import { createRequire } from 'node:module';
      import { createGame } from 'memoria-de-baralho';
      import { botMove, perfectBot } from 'memoria-de-baralho/bots';
      const { createSolver } = createRequire(import.meta.url)('memoria-de-baralho/solver');
      const solver = createSolver({ onProgress: (done) => done === 1 && console.log('solved') });
      botMove(createGame({ rows: 2, columns: 2 }), perfectBot(solver));`;
    expect(runIn(project, 'shared.mjs', code, node)).toBe('solved\n'.repeat(2));
  });

  it('throws one kind of GameError from every entry, through import and require alike', () => {
    const code = `
      import { createRequire } from 'node:module';
      const loaders = [(name) => import(name), createRequire(import.meta.url)];
      const calls = { '': 'reveal', '/cards': 'suitOf', '/tricks': 'playCard', '/solver': 'createSolver', '/bots': 'simulate', '/controller': 'createController' };
      for (const loadClass of loaders) {
        const { GameError } = await loadClass('memoria-de-baralho');
        for (const load of loaders) {
          for (const [entry, name] of Object.entries(calls)) {
            const call = (await load('memoria-de-baralho' + entry))[name];
            try { call(null); } catch (error) { console.log(String(error instanceof GameError), error.constructor.name); }
          }
        }
      }`;
    expect(runIn(project, 'errors.mjs', code, node)).toBe('true GameError\n'.repeat(24));
  });
});
