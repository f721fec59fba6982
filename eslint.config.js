import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports run one way. Each folder of src stands on another, and may import only those below it.
const STANDS_ON = {
  bots: 'solver',
  solver: 'game',
  controller: 'game',
  tricks: 'cards',
  game: 'validation',
  validation: 'rules',
  rules: 'cards',
  cards: 'random',
  random: 'base',
  base: null,
};

const below = (folder) =>
  STANDS_ON[folder] ? [STANDS_ON[folder], ...below(STANDS_ON[folder])] : [];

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
  ...Object.keys(STANDS_ON).map((folder) =>
    restrict(
      [`src/${folder}/**`],
      `^(?!\\./[^.]|(\\.\\./)+(${below(folder).join('|')})/[^.])`,
      `src/${folder} may import only ${['itself', ...below(folder)].join(', ')}.`,
    ),
  ),
  restrict(
    ['docs/**/*.{ts,tsx}'],
    '/(src|dist)/',
    'Import the package by its name, as a user would.',
  ),
);
