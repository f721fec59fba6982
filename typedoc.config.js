import { requireDescriptions } from './docs/typedoc/checks.js';
import { showDeck } from './docs/typedoc/deck.js';
import { linkToGame } from './docs/typedoc/game.js';
import { markLanguages } from './docs/typedoc/language.js';
import { linkGuidesAndReference } from './docs/typedoc/links.js';
import { includeRecipes } from './docs/typedoc/recipes.js';
import { searchCodesAndHeadings } from './docs/typedoc/search.js';
import { offerTarball } from './docs/typedoc/tarball.js';
import { showValues } from './docs/typedoc/values.js';

// prettier-ignore
const GUIDES = [
  'first-app', 'install', 'rules', 'controller', 'randomness', 'views', 'saves', 'errors', 'solver', 'strategy', 'alone', 'cards', 'tricks',
  'react', 'redux', 'vue', 'server', 'rooms', 'concentration', 'picture-page', 'games', 'portugues', 'properties', 'figures', 'contributing',
];

export default {
  entryPoints: [
    'src/index.ts',
    ...['controller', 'solver', 'bots', 'cards', 'tricks'].map((entry) => `src/${entry}/index.ts`),
  ],
  projectDocuments: [...GUIDES.map((name) => `docs/${name}.md`), 'CHANGELOG.md'],
  out: 'docs/site',
  plugin: [
    requireDescriptions,
    includeRecipes,
    linkGuidesAndReference,
    linkToGame,
    offerTarball,
    showValues,
    showDeck,
    markLanguages,
    searchCodesAndHeadings,
  ],
  highlightLanguages: ['bash', 'html', 'javascript', 'sql', 'tsx', 'typescript'],
  customCss: 'docs/typedoc/style.css',
  customJs: 'docs/typedoc/page.js',
  // By default, a name such as Socket.IO would become a link to that host.
  markdownItOptions: { html: true, linkify: false },
  headings: { readme: false, document: false },
  searchInComments: true,
  searchInDocuments: true,
  sortEntryPoints: false,
  sort: ['source-order'],
  navigation: { includeGroups: true, includeFolders: false },
  // prettier-ignore
  groupOrder: [
    'Guides', 'Recipes', 'Modules', 'Documents',
    'Starting a game', 'Running a game', 'Running a room', 'Opponents', 'Solving', 'Playing alone', 'The table', 'Rounds', 'Playing', 'Scoring',
    'Who sees what', 'Saves and history', 'Notation', 'Decks', '*', 'Errors',
  ],
  disableSources: true,
  excludeExternals: true,
  treatWarningsAsErrors: true,
  validation: { notDocumented: true },
  requiredToBeDocumented: ['Class', 'Function', 'Interface', 'Property', 'TypeAlias', 'Variable'],
};
