import { CommentTag, Converter, ReferenceType, ReflectionKind } from 'typedoc';

/** The guide that goes with each group of the reference, or else with each entry. */
const GUIDES = {
  'Starting a game': 'Rules and variants',
  Randomness: 'Randomness',
  'Who sees what': 'Who sees what',
  'The state': 'Saves and history',
  'Saves and history': 'Saves and history',
  Errors: 'Errors',
  'Running a room': 'A room and its server',
  'Playing alone': 'Playing alone',
  createConcentration: 'Concentration with your own faces',
  ConcentrationOptions: 'Concentration with your own faces',
  'memoria-de-baralho': 'Rules and variants',
  'memoria-de-baralho/controller': 'The controller',
  'memoria-de-baralho/cards': 'Cards',
  'memoria-de-baralho/tricks': 'Trick games',
  'memoria-de-baralho/solver': 'The solver in an app',
  'memoria-de-baralho/bots': 'Strategy and the solver',
};

const text = (words) => ({ kind: 'text', text: words });
const link = (target, tag = '@link') => ({ kind: 'inline-tag', tag, text: target.name, target });

/** The names of all options, in backticks. `deal` is one, and also an export. */
function optionNamesIn(project) {
  return project
    .getReflectionsByKind(ReflectionKind.Property)
    .filter(({ parent }) => parent.name.endsWith('Options'))
    .map(({ name }) => `\`${name}\``);
}

/** TypeDoc may credit an inherited field to a subtype. This credits the type that is extended. */
function linkInheritedFields(project) {
  for (const field of project.getReflectionsByKind(ReflectionKind.Property)) {
    const source = field.parent.extendedTypes?.[0]?.reflection?.getChildByName([field.name]);
    if (!field.inheritedFrom || !source) continue;
    const name = `${source.parent.name}.${source.name}`;
    field.inheritedFrom = ReferenceType.createResolvedReference(name, source, project);
  }
}

/** Makes each export that a guide names in backticks a link to its page, unless it is an option. */
function linkNames(parts, exported, options) {
  parts.forEach((part, at) => {
    if (options.includes(part.text)) return;
    const target = part.kind === 'code' && exported.get(/^`(\w+)(\(.*\))?`$/.exec(part.text)?.[1]);
    const isInLink = parts[at + 1]?.text.startsWith('](');
    if (target && !isInLink)
      parts[at] = { ...link(target, '@linkcode'), text: part.text.slice(1, -1) };
  });
}

/**
 * Links the guides to the reference, and each page of the reference to its guide and its errors.
 */
export function linkGuidesAndReference(app) {
  app.converter.on(
    Converter.EVENT_RESOLVE_END,
    ({ project }) => {
      const guide = (title) => project.documents.find(({ name }) => name === title);
      const exported = new Map();
      for (const entry of project.children) {
        for (const { title, children } of entry.groups) {
          for (const page of children.filter((child) => !child.kindOf(ReflectionKind.Reference))) {
            exported.set(page.name, page);
            const { comment } = page.signatures?.[0] ?? page;
            const about = guide(GUIDES[page.name] ?? GUIDES[title] ?? GUIDES[entry.name]);
            comment.blockTags.push(new CommentTag('@see', [text('The guide: '), link(about)]));
          }
        }
      }
      for (const { comment } of Object.values(project.reflections)) {
        comment
          ?.getTag('@throws')
          ?.content.unshift(
            text('A '),
            link(exported.get('GameError')),
            text(' with one of these codes. See the guide to '),
            link(guide('Errors')),
            text('.\n\n'),
          );
      }
      const options = optionNamesIn(project);
      for (const parts of [project.readme, ...project.documents.map(({ content }) => content)]) {
        linkNames(parts, exported, options);
      }
      linkInheritedFields(project);
    },
    -1000,
  );
}
