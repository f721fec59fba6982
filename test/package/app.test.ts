// The packed library in an app made of other people's tools.
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { cardImage } from 'memoria-de-baralho/cards';
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { codeUnder } from '../support/guides.js';
import { envFor, NODES, packagesIn, projectWith, runIn, toolsOf } from '../support/project.js';

let app;
beforeAll(() => {
  app = projectWith(inject('tarball'), { tools: Object.keys(toolsOf('app')) });
  cpSync('test/package/app', app, { recursive: true, filter: (path) => !path.endsWith('.json') });
  execSync('node compile.js', { cwd: app });
});
afterAll(() => rmSync(app, { recursive: true }));

/** What the app's own tsc says of some files. */
function typeErrorsIn(folder, files, options) {
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    module: 'preserve',
    target: 'es2022',
    jsx: 'react-jsx',
    types: folder === app ? ['node'] : [],
    skipLibCheck: true,
    noEmit: true,
    ...options,
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { stdout, stderr, status } = spawnSync('npx', ['tsc', '-p', folder], { cwd: app });
  return { output: `${stdout}${stderr}`, status };
}

const NO_ERRORS = { output: '', status: 0 };

describe.each(['babel', 'swc'])('compiled by %s in loose mode', (compiler) => {
  const run = (code) => runIn(join(app, compiler), 'main.js', code);

  it('the library has no private field left, and still uses its own states as they are', () => {
    const script = join(app, compiler, 'node_modules/memoria-de-baralho/dist/memoria.min.js');
    expect(readFileSync(script, 'utf8')).not.toMatch(/this\.#/);
    const code = `
      import { createGame, reveal } from 'memoria-de-baralho';
      const game = createGame();
      const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(game));
      const states = [game, copy, new Proxy(game, {})];
      console.log(states.map((state) => reveal(state, 0).board === game.board).join());`;
    expect(run(code)).toBe('true,false,false\n');
  });

  describe.each(['immer', 'immer9'])('inside %s', (immer) => {
    const runScript = (code) =>
      run(`
        import { readFileSync } from 'node:fs';
        import { produce } from '${immer}';
        const script = readFileSync('node_modules/memoria-de-baralho/dist/memoria.min.js');
        const Memoria = new Function(script + '; return Memoria;')();
        const { createGame, createTable, playCard, playTurn, reveal, startRound } = Memoria;
        ${code}`);

    it('a draft of a game plays', () => {
      const code = `
        let state = { game: createGame() };
        for (const at of [0, 1]) state = produce(state, (draft) => { draft.game = reveal(draft.game, at); });
        console.log(JSON.stringify(state.game.revealed));`;
      expect(runScript(code)).toBe('[0,1]\n');
    });

    it('a score that was edited into text is refused', () => {
      const code = `
        const game = produce(createGame({ seed: 1 }), (draft) => { draft.scores[0] = '10'; });
        try { console.log(playTurn(game, 0, 1).scores[0]); } catch ({ code }) { console.log(code); }`;
      expect(runScript(code)).toBe('invalid-state\n');
    });

    it('a draft of a table plays, and gains no key', () => {
      const code = `
        const table = startRound(createTable({ names: ['Ana', 'Rui'] }), { hands: [['cq'], ['cj']] });
        const state = produce({ table }, (draft) => { draft.table = playCard(draft.table, 'cq'); });
        console.log(String(JSON.stringify(state.table) === JSON.stringify(playCard(table, 'cq'))));`;
      expect(runScript(code)).toBe('true\n');
    });
  });

  it('the Redux recipe plays a turn, and its timer ends it', () => {
    const recipe = transformSync(readFileSync('docs/examples/redux.ts'), { loader: 'ts' }).code;
    const code = `${recipe}
      const store = createStore(createGame({ seed: 1 }));
      for (const action of [clicked(0), clicked(1)]) store.dispatch(action);
      process.on('exit', () => console.log(selectView(store.getState()).scores.join()));`;
    expect(run(code)).toBe('30,0\n');
  });
});

it.each([
  ['takes 400 ms', 'Fragment'],
  ['takes 400 ms', 'StrictMode'],
  ['sets the stopwatch', 'StrictMode'],
])(
  'React plays on real timers with an inline subscribe and an effect that %s, in a %s',
  (EFFECT, MODE) => {
    const env = { ...process.env, EFFECT, MODE };
    const options = { cwd: app, env, encoding: 'utf8', timeout: 60_000 };
    expect(spawnSync(process.execPath, ['inline-subscribe.js'], options)).toMatchObject({
      stdout: '0,0\n0,0 ek\n30,0\n1 deadline for the review\n',
      stderr: '',
    });
  },
);

it("a controller is a Svelte store, and works with Solid's from", () => {
  const options = { cwd: app, encoding: 'utf8', timeout: 60_000 };
  expect(spawnSync(process.execPath, ['--conditions=browser', 'stores.js'], options)).toMatchObject(
    {
      stdout: 'Svelte: 30,0\nSolid 1: 30,0\nSolid 2: 30,0\n',
      stderr: '',
    },
  );
});

it('a game and a table are read from Mongoose documents', () => {
  expect(execSync('node documents.js', { cwd: app }).toString()).toBe('true,true,true,true\n');
});

it('tsc --strict accepts each file that the guides tell people to copy', () => {
  const guides = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const files = guides.flatMap(
    (name) => readFileSync(`docs/${name}`, 'utf8').match(/(?<=^Code: .*\().+\.tsx?(?=\))/gm) ?? [],
  );
  expect(files).toEqual(expect.arrayContaining(['examples/react.tsx', 'examples/server/page.ts']));
  const copies = files.map((file) => `copied/${file.replace('../', '')}`);
  files.forEach((file, at) =>
    cpSync(join(app, 'node_modules/memoria-de-baralho/docs', file), join(app, copies[at])),
  );
  expect(typeErrorsIn(app, copies)).toEqual(NO_ERRORS);
});

it.each([
  ['cards', 'export const mix = (...given: Parameters<typeof own.shuffle>) => given[1];'],
  ['tricks', 'export const playable = (table: own.Table) => own.legalCards(table);'],
  ['solver', 'export const seen = (...given: Parameters<typeof own.par>) => given[0];'],
  ['bots', 'export const seen = (...given: Parameters<own.Bot>) => given[0];'],
  ['controller', 'export const cells = (running: own.Controller) => running.getSnapshot().cells;'],
])('a library that imports only /%s can emit declarations, in ESM and CommonJS', (entry, code) => {
  const files = [`${entry}.mts`, `${entry}.cts`];
  const source = `import * as own from 'memoria-de-baralho/${entry}';\n${code}`;
  for (const file of files) writeFileSync(join(app, file), source);
  const options = { module: 'nodenext', declaration: true, noEmit: false, outDir: 'emitted' };
  expect(typeErrorsIn(app, files, options)).toEqual(NO_ERRORS);
});

it.each([...new Set([NODES[0], NODES.at(-1)])])(
  "the guide's commands run the shipped properties and its own example, which compile, on %s",
  (node) => {
    const [, commands] = /```sh\n(.*?)\n```/s.exec(readFileSync('docs/properties.md', 'utf8'));
    const lock = node === NODES[0] ? 'app' : 'app-on-newer-node';
    const folder = projectWith(inject('tarball'), {
      tools: packagesIn(commands),
      app: lock,
      field: 'devDependencies',
      node,
    });
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const run = (command) => execSync(command, { cwd: folder, env: envFor(node) }).toString();
    expect(run(commands.replaceAll('\n', ' && '))).toMatch(/Tests +3 passed \(3\)/);

    cpSync('docs/examples/any-game.ts', join(folder, 'any-game.ts'));
    writeFileSync(join(folder, 'own.test.ts'), codeUnder('properties', 'Games for your own tests'));
    expect(run('npx vitest run own')).toMatch(/Tests +1 passed \(1\)/);
    expect(typeErrorsIn(folder, ['standard-game.test.ts', 'own.test.ts'])).toEqual(NO_ERRORS);
  },
);

it("the README's board draws in React, with no warning", () => {
  const [, board] = /```tsx\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
  writeFileSync(join(app, 'board.tsx'), board);
  expect(typeErrorsIn(app, ['board.tsx'])).toEqual(NO_ERRORS);
  const code = `${board}
    import { createGame, reveal, view } from 'memoria-de-baralho';
    import { renderToStaticMarkup } from 'react-dom/server';
    console.error = console.log;
    console.log(renderToStaticMarkup(<Board {...view(reveal(createGame({ seed: 1 }), 0))} />));`;
  const script = transformSync(code, { loader: 'tsx', jsx: 'automatic', jsxDev: true }).code;
  const image = (card, alt) => `<img src="${cardImage(card)}" alt="${alt}" draggable="false"/>`;
  expect(runIn(app, 'board.js', script)).toBe(
    `${image('ek', 'king of spades')}${image(null, 'face down').repeat(11)}\n`,
  );
});
