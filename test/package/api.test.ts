import { join } from 'node:path';
import ts from 'typescript';
import { expect, inject, it } from 'vitest';
import manifest from '../../package.json';

const root = join(inject('project'), 'node_modules', manifest.name);
const entries = Object.entries(manifest.exports).filter(([, target]) => target.import);
const printer = ts.createPrinter({ removeComments: true });

function print(declaration) {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace('declare ', '');
}

const files = entries.map(([, target]) => join(root, target.import.types));
const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();

const exportsOf = (index) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[index])))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((symbol) => checker.getAliasedSymbol(symbol));

/** The library's own types that a declaration names. */
function typesIn(node) {
  const found = [];
  const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  const named =
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isType = named && named.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias);
  if (isType && named.declarations[0].getSourceFile().fileName.includes(manifest.name + '/dist/'))
    found.push(named);
  node.forEachChild((child) => void found.push(...typesIn(child)));
  return found;
}

it.each(entries.map(([entry], index) => [entry, index]))(
  'exports from %s every type that its exports name',
  (_, index) => {
    const exported = exportsOf(index);
    const named = exported.flatMap(({ declarations }) => declarations.flatMap(typesIn));
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter((type) => !exported.includes(type)).map(({ name }) => name)).toEqual([]);
  },
);

// After a deliberate change: npm run test:package -- --update
it('has the exports, signatures and error codes listed in api.txt', async () => {
  const listed = new Set();
  const sections = entries.map(([entry], index) => {
    // A type that several entries export is spelt out under the first.
    const declarations = exportsOf(index).flatMap((symbol) =>
      listed.has(symbol) ? `export type { ${symbol.name} };` : symbol.declarations.map(print),
    );
    for (const symbol of exportsOf(index)) listed.add(symbol);
    return `# ${manifest.name}${entry.slice(1)}\n\n${declarations.join('\n')}\n`;
  });
  await expect(sections.join('\n')).toMatchFileSnapshot('api.txt');
});
