// Bundles the browser game into the docs site.
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { bundle } from 'lightningcss';

buildSync({
  bundle: true,
  minify: true,
  target: 'es2022',
  logLevel: 'error',
  entryPoints: ['docs/demo/index.html', 'docs/demo/main.ts'],
  loader: { '.html': 'copy' },
  outdir: 'docs/site/demo',
});

// Safari has `light-dark()` only from 17.5, and esbuild cannot lower it.
const styles = bundle({
  filename: 'docs/demo/style.css',
  minify: true,
  targets: { safari: 16 << 16 },
});
writeFileSync('docs/site/demo/style.css', styles.code);
