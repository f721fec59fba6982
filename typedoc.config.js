import { JSX } from 'typedoc';

// prettier-ignore
const GUIDES = [
  'rules', 'randomness', 'views', 'saves', 'errors', 'strategy', 'cards', 'tricks',
  'react', 'redux', 'vue', 'server', 'concentration', 'games', 'portugues', 'figures', 'contributing',
];

/** Links each page to the game. TypeDoc's own sidebar links could not follow a sub-path. */
function linkToGame(app) {
  app.renderer.hooks.on('sidebar.begin', (context) => {
    const link = JSX.createElement(
      'a',
      { href: context.relativeURL('demo/index.html') },
      'Play the game',
    );
    return JSX.createElement('nav', { class: 'tsd-navigation' }, link);
  });
}

export default {
  entryPoints: [
    'src/index.ts',
    ...['cards', 'tricks', 'solver', 'bots'].map((entry) => `src/${entry}/index.ts`),
  ],
  projectDocuments: [...GUIDES.map((name) => `docs/${name}.md`), 'CHANGELOG.md'],
  out: 'docs/site',
  plugin: [linkToGame],
  sortEntryPoints: false,
  sort: ['source-order'],
  navigation: { includeGroups: true, includeFolders: false },
  // prettier-ignore
  groupOrder: [
    'Guides', 'Recipes', 'Modules', 'Documents',
    'Starting a game', 'Opponents', 'Solving', 'The table', 'Rounds', 'Playing', 'Scoring',
    'Who sees what', 'Saves and history', 'Notation', 'Decks', '*', 'Errors',
  ],
  disableSources: true,
  excludeExternals: true,
  treatWarningsAsErrors: true,
  validation: { notDocumented: true },
  requiredToBeDocumented: ['Class', 'Function', 'Interface', 'Property', 'TypeAlias', 'Variable'],
};
