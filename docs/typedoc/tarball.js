import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PageEvent, RendererEvent } from 'typedoc';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const name = `${manifest.name}-${manifest.version}.tgz`;

/** Makes the tarball's name a download. Only the site has that file, so Markdown cannot link to it. */
export function offerTarball(app) {
  app.renderer.on(PageEvent.END, (page) => {
    const address = app.renderer.router.baseRelativeUrl(page.model, name);
    const link = `<a href="${address}" download>${name}</a>`;
    page.contents = page.contents.replaceAll(`<code>${name}</code>`, link);
  });
  app.renderer.on(RendererEvent.END, ({ outputDirectory }) =>
    copyFileSync(join('docs', name), join(outputDirectory, name)),
  );
}
