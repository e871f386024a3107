import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, stop } from 'esbuild';
import { pdfjsAt, together, without } from './plugins.mjs';
import { root } from './stamps.cjs';

/** Libraries that most commands wait for, which start several times faster from inside the bundle. */
const INLINED =
  /^(pdfkit|linebreak|zod|js-yaml|fflate|papaparse|franc-min|smol-toml|picomatch|dequal|strip-ansi|pathe|@noble\/hashes|p-limit|postcss|css-tree|hastscript|hast-util-to-html|property-information|@clack\/.*|picocolors|pure-rand|github-slugger|fastest-levenshtein|intl-messageformat|atomically|proper-lockfile|hono|@hono\/.*|chokidar|uqr|comlink|remark|remark-gfm|rehype|@bgotink\/kdl)$/;

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** @type {import('esbuild').BuildOptions} */
const FOR_NODE = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minify: true,
  lineLimit: 200,
  external: Object.keys(dependencies).filter((name) => !INLINED.test(name)),
  // Some inlined libraries are CommonJS, and require Node's own modules.
  banner: {
    js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);",
  },
  tsconfigRaw: {},
  logLevel: 'silent',
};

/** Editors read these. They are made from the same schemas that check the files. */
async function writeJsonSchemas() {
  const outfile = join(root, '.build', 'json-schemas.mjs');
  await build({ ...FOR_NODE, entryPoints: ['src/core/journal/json-schemas.ts'], outfile });
  const { JSON_SCHEMAS } = await import(pathToFileURL(outfile).href).finally(() => rmSync(outfile));
  const dir = join(root, '.build', 'schemas');
  mkdirSync(dir, { recursive: true });
  for (const [name, schema] of Object.entries(JSON_SCHEMAS)) {
    writeFileSync(join(dir, `${name}.schema.json`), `${JSON.stringify(schema, null, 2)}\n`);
  }
}

/**
 * In Node, this part of pdfkit reads a file beside its own, and a bundle has no such neighbour.
 * @type {import('esbuild').Plugin}
 */
const unicodeDataInside = {
  name: 'unicode-data-inside',
  setup: ({ onLoad }) =>
    onLoad({ filter: /binaryTrie\.node\.js$/ }, () => ({
      contents: "export * from './binaryTrie.browser.js'",
    })),
};

/** @type {import('esbuild').BuildOptions} */
const FOR_THE_DESK = {
  absWorkingDir: root,
  entryPoints: ['src/desk/client/main.tsx', 'src/desk/client/offline.ts'],
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  jsx: 'automatic',
  jsxImportSource: 'preact',
  loader: { '.webp': 'file', '.svg': 'file' },
  plugins: [without(/^\.\/[\w-]+\/routes\.ts$/), pdfjsAt('pdfjs.js')],
  tsconfigRaw: {},
  logLevel: 'silent',
};

/**
 * Astro has no styles or scripts of ours to bundle, which spares every build a second run of Vite.
 * @type {import('esbuild').BuildOptions}
 */
const FOR_THE_SITE = {
  ...FOR_THE_DESK,
  entryPoints: [
    'src/site/styles/site.css',
    ...['page', 'search', 'board', 'replay'].map((name) => `src/site/scripts/${name}.ts`),
  ],
  entryNames: '[name].[hash]',
  assetNames: '[name].[hash]',
};

/** The files of the core that the site imports. Astro is given them ready made. */
function coreOfTheSite() {
  const imported = readdirSync(join(root, 'src', 'site'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(astro|ts)$/.test(file))
    .map((file) => readFileSync(join(root, 'src', 'site', file), 'utf8'))
    .flatMap((source) => source.match(/(?<=\.\.\/)core\/[\w/-]+\.ts(?=')/g) ?? []);
  return Object.fromEntries(imported.map((file) => [file.replace(/\.ts$/, ''), `src/${file}`]));
}

export async function bundle() {
  const outdir = join(root, '.build', 'js');
  rmSync(outdir, { recursive: true, force: true });
  await Promise.all([
    build({
      ...FOR_NODE,
      entryPoints: {
        main: 'src/cli/main.ts',
        worker: 'src/desk/worker/worker.ts',
        'book-thread': 'src/output/book-thread.ts',
      },
      outdir,
      splitting: true,
      plugins: [without(/\.tsx$/), unicodeDataInside, await together(root, ['src/cli/common.ts'])],
    }),
    build({
      ...FOR_NODE,
      entryPoints: {
        integration: 'src/site/integration.ts',
        staged: 'src/site/staged.ts',
        ...coreOfTheSite(),
      },
      outdir,
      chunkNames: 'core/[name]-[hash]',
      splitting: true,
    }),
    build({ ...FOR_THE_SITE, outdir: join(outdir, 'site') }),
    build({ ...FOR_THE_DESK, outdir: join(outdir, 'desk') }),
    writeJsonSchemas(),
  ]);
  // Its process would hold 300 MB for as long as the command runs.
  await stop();
}
