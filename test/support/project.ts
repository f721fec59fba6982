import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

/** This Node, and then those of `OTHER_NODES`, which lists the newest last. */
export const NODES = [process.execPath, ...(process.env.OTHER_NODES ?? '').split(delimiter)].filter(
  Boolean,
);

/** Whether to take other people's tools as the registry has them today, and not from a lockfile. */
const IS_NEWEST = Boolean(process.env.NEWEST_TOOLS);

/** The environment of a user's shell, in which `node`, `npm` and `npx` are those of this Node. */
export function envFor(node) {
  // `npm run` passes on this project's settings and tools, which a user does not have.
  const own = Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST)/.test(name));
  const path = process.env.PATH.split(delimiter).filter((part) => !part.includes('node_modules'));
  return {
    ...Object.fromEntries(own),
    PATH: [dirname(node), ...path].join(delimiter),
    NO_COLOR: 1,
    npm_config_loglevel: 'error',
    [IS_NEWEST ? 'npm_config_prefer_online' : 'npm_config_prefer_offline']: true,
  };
}

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The tools that an app in test/package lists. */
export const toolsOf = (app) => readJson(`test/package/${app}/package.json`).dependencies;

/** The packages that the `npm install` among some commands names. */
export const packagesIn = (commands) =>
  /^npm install (.+)/m
    .exec(commands)[1]
    .split(' ')
    .filter((word) => !word.startsWith('-'));

/** Gives a project the lockfile of an app, and returns the exact version of each of these tools. */
function lock(folder, app, tools) {
  const file = `test/package/${app}/package-lock.json`;
  copyFileSync(file, join(folder, 'package-lock.json'));
  const { packages } = readJson(file);
  return tools.map((tool) => {
    const { name, version } = packages[`node_modules/${tool}`];
    return [tool, name ? `npm:${name}@${version}` : version];
  });
}

/**
 * Makes a project and installs the package in it, as a user would, with some `tools` of an `app` in
 * test/package and no others. A guide's `npm install` of those then changes no version, unless it
 * has to move them to another `field` of package.json.
 */
export function projectWith(source, options = {}) {
  const { tools = [], app = 'app', field = 'dependencies', node = NODES[0], flags = '' } = options;
  const folder = mkdtempSync(join(tmpdir(), 'memoria-de-baralho-'));
  const versions = IS_NEWEST
    ? tools.map((tool) => [tool, toolsOf(app)[tool]])
    : lock(folder, app, tools);
  const manifest = { private: true, type: 'module', [field]: Object.fromEntries(versions) };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  execSync(`npm install --no-audit --no-fund ${flags} "${source}"`, {
    cwd: folder,
    env: envFor(node),
  });
  return folder;
}

/** Writes a script into the project, runs it, and returns what it printed. */
export function runIn(folder, name, code, node = process.execPath) {
  writeFileSync(join(folder, name), code);
  return execFileSync(node, [name], { cwd: folder, encoding: 'utf8' });
}

const LOADERS = { mjs: 'await import', cjs: 'require' };

/** Plays a whole game with every entry, loaded as `mjs` or as `cjs`. */
export function playIn(folder, extension, node) {
  const load = (entry) => `${LOADERS[extension]}('memoria-de-baralho${entry}')`;
  const code = `
    const { createGame, endTurn, observe, restoreGame, result, reveal } = ${load('')};
    const { cardLabel } = ${load('/cards')};
    const { trickWinner } = ${load('/tricks')};
    const { createSolver } = ${load('/solver')};
    const { botMove, memoryBot } = ${load('/bots')};
    const { createController } = ${load('/controller')};
    let game = createController(createGame({ seed: 1 })).getGame();
    const value = createSolver().analyze(observe(game)).value.toFixed(9);
    const first = botMove(game, memoryBot(), { rng: () => 0 });
    for (const card of new Set(game.board)) {
      game = endTurn(reveal(reveal(game, game.board.indexOf(card)), game.board.lastIndexOf(card)));
    }
    const end = result(restoreGame(JSON.stringify(game)));
    console.log(end.reason, ...end.scores.map(String), value, String(first));
    console.log(cardLabel(game.board[0]), String(trickWinner(['ck', 'c7'])));`;
  return runIn(folder, `play.${extension}`, code, node);
}

export const PLAYED = 'board-cleared 150 150 0.363261534 0\nK♠ 1\n';
