import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports run one way: each folder of src may import only itself and what is listed here.
const plumbing = ['error.js', 'validation/(faults|values|saves)', 'trust/(freeze|mark|seal)'];
const cards = [...plumbing, 'random', 'cards'];
const validation = [...cards, 'rules', 'validation'];
const engine = [...validation, 'game'];
const MAY_IMPORT = {
  random: plumbing,
  cards,
  tricks: cards,
  rules: ['random', 'cards'],
  trust: ['rules/state', 'validation/values'],
  validation,
  game: validation,
  solver: engine,
  bots: [...engine, 'solver'],
  controller: engine,
};

const restrict = (files, regex, message) => ({
  files,
  rules: {
    'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
  },
});

export default defineConfig(
  globalIgnores(['dist', 'docs/site', '**/*.min.js', 'coverage', 'reports', '.stryker-tmp']),
  js.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['{src,docs}/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
    restrict(
      [`src/${folder}/**`],
      `^(?!\\./[^.]|\\.\\./(${allowed.join('|')})(/[^.]|\\.js$|$))`,
      `src/${folder} may import only ${allowed.join(', ')}.`,
    ),
  ),
  restrict(
    ['src/solver/knowledge/**'],
    `^(?!\\./[^.]|\\.\\./\\.\\./(${validation.join('|')})/)`,
    'The kinds of knowledge do not depend on the rest of the solver.',
  ),
  restrict(['src/error.ts'], '.', 'src/error.ts imports nothing.'),
  restrict(
    ['src/index.ts'],
    '^(?!\\./(error|random|cards|rules|game))',
    'The root is the engine alone.',
  ),
  restrict(
    ['docs/**/*.{ts,tsx}'],
    '/(src|dist)/',
    'Import the package by its name, as a user would.',
  ),
);
