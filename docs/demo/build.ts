// Bundles the browser game into the docs site.
import { type BuildOptions, buildSync } from 'esbuild';

const common: BuildOptions = { bundle: true, minify: true, target: 'es2022', logLevel: 'error' };

const worker = buildSync({ ...common, entryPoints: ['docs/demo/worker.ts'], write: false });

buildSync({
  ...common,
  entryPoints: ['docs/demo/index.html', 'docs/demo/style.css', 'docs/demo/main.ts'],
  loader: { '.html': 'copy' },
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]!.text) },
  outdir: 'docs/site/demo',
});
