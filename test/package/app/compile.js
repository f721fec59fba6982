// Compiles the installed library as an app's build would, into a folder named for the compiler.
// A script in that folder then imports the compiled library by its usual name.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import babel from '@babel/core';
import swc from '@swc/core';

const COMPILERS = {
  babel: (code) =>
    babel.transformSync(code, {
      presets: [['@babel/preset-env', { targets: 'chrome 70', loose: true, modules: false }]],
    }),
  swc: (code) => swc.transformSync(code, { jsc: { target: 'es2019', loose: true } }),
};

for (const [name, compile] of Object.entries(COMPILERS)) {
  const library = `${name}/node_modules/memoria-de-baralho`;
  cpSync('node_modules/memoria-de-baralho', library, { recursive: true });
  for (const file of readdirSync(`${library}/dist`).filter((each) => each.endsWith('.js'))) {
    const path = `${library}/dist/${file}`;
    writeFileSync(path, compile(readFileSync(path, 'utf8')).code);
  }
}
