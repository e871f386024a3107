// Plug-ins for esbuild, which the launcher and the bundler of the app both use.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/**
 * The desk's list of games names both halves of each, and a bundle takes only its own half.
 * @type {(filter: RegExp) => import('esbuild').Plugin}
 */
export const without = (filter) => ({
  name: 'without',
  setup: ({ onResolve }) => onResolve({ filter }, () => ({ external: true })),
});

/**
 * PDF.js is larger than the whole desk, and is minified already. So it stays a file of its own beside
 * the bundle, which only a proof fetches.
 * @type {(name: string) => import('esbuild').Plugin}
 */
export const pdfjsAt = (name) => ({
  name: 'pdfjs-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^unpdf\/pdfjs$/ }, () => ({ path: `./${name}`, external: true })),
});

/**
 * Keeps together the modules that `roots` import, which are loaded at every start. esbuild makes a
 * file for each set of modules that the same entry points need, and sixty small files load slowly.
 * So every other module is made to import the roots too.
 * @type {(dir: string, roots: string[]) => Promise<import('esbuild').Plugin>}
 */
export async function together(dir, roots) {
  const { metafile } = await build({
    absWorkingDir: dir,
    entryPoints: roots,
    outdir: 'unwritten',
    bundle: true,
    format: 'esm',
    packages: 'external',
    plugins: [without(/\.tsx$/)],
    tsconfigRaw: {},
    logLevel: 'silent',
    write: false,
    metafile: true,
  });
  const reached = new Set(roots);
  for (const file of reached) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind === 'import-statement') reached.add(path);
  }
  const inside = new Set([...reached].map((file) => join(dir, file)));
  const imports = roots.map((file) => `import ${JSON.stringify(join(dir, file))};`).join('');
  return {
    name: 'together',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, ({ path }) =>
        inside.has(path) ? undefined : { contents: imports + readFileSync(path), loader: 'ts' },
      ),
  };
}
