import { declareValuePlugin, PluginKind } from '@stryker-mutator/api/plugin';

// The arguments that are prose, by the function that takes them. Error codes are not among them.
const PROSE_ARGUMENTS = {
  GameError: [1],
  throwFault: [0, 1, 2],
  throwConflict: [0],
  throwNotSave: [0],
  throwNotState: [0, 1],
};

export const strykerPlugins = [
  declareValuePlugin(PluginKind.Ignore, 'wording', {
    shouldIgnore(path) {
      if (!path.isStringLiteral() && !path.isTemplateLiteral()) return undefined;
      const argument = path.find((part) => part.listKey === 'arguments');
      const isProse = PROSE_ARGUMENTS[argument?.parent.callee.name]?.includes(argument.key);
      return isProse ? 'The wording of a message' : undefined;
    },
  }),
];

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/vitest.mutation.config.ts' },
  plugins: ['@stryker-mutator/vitest-runner', './stryker.config.js'],
  timeoutMS: 2000,
  ignorers: ['wording'],
  // A mutant that runs only while a module loads would need a new process and every test.
  ignoreStatic: true,
  mutate: ['src/{base,rules,validation,game,controller}/*.ts'],
  ignorePatterns: ['dist', 'docs', 'test/bench'],
  reporters: ['clear-text', 'progress-append-only', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 98, low: 95, break: 95 },
};
