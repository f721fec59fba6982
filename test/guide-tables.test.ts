// A guide's table is written from the list in a doc comment. After an edit: npm test -- --update
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';

it.each([
  ['code', 'src/base/error.ts', 'docs/errors.md'],
  ['waitingFor', 'src/controller/snapshot.ts', 'docs/controller.md'],
])('the table of each %s is the list in %s', async (field, source, guide) => {
  const code = readFileSync(source, 'utf8');
  const items = [...code.replace(/\n +\* {3}/g, ' ').matchAll(/\* - `(.+?)`: (.)(.+)/g)];
  expect(items.map(([, name]) => name)).toEqual(code.match(/(?<=[|:] ')[a-z-]+(?='( \||;|\n))/g));

  const rows = items.map(
    ([, name, first, rest]) => `| \`${name}\` | ${first.toUpperCase()}${rest} |\n`,
  );
  const table = RegExp(`^(\\| \`${field}\` .*\\n.*\\n)(\\|.*\\n)+`, 'm');
  const text = readFileSync(guide, 'utf8');
  expect(text).toMatch(table);
  const written = text.replace(table, (_, head) => head + rows.join(''));
  const options = { ...(await resolveConfig(guide)), filepath: guide };
  await expect(await format(written, options)).toMatchFileSnapshot(`../${guide}`);
});
