import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { filesUnder } from '../src/site/site-files.ts';
import { root } from './support/casefile.ts';

const MAY_IMPORT = {
  host: [],
  common: [],
  hosts: ['journal'],
  language: [],
  games: ['language'],
  art: ['games', 'language'],
  notations: ['games', 'language'],
  journal: ['notations', 'games', 'language'],
  play: ['journal', 'games', 'language'],
  edition: ['journal', 'notations', 'games', 'language'],
  html: ['edition', 'art', 'games', 'language'],
  backup: ['journal'],
  import: ['backup', 'journal', 'games'],
  rename: ['edition', 'journal', 'games'],
  components: [],
  site: ['html', 'edition', 'art', 'games', 'language'],
  book: ['html', 'edition', 'art', 'games', 'language'],
  publish: ['book', 'edition', 'play', 'journal'],
  output: [
    'site',
    'html',
    'art',
    'play',
    'publish',
    'book',
    'edition',
    'journal',
    'games',
    'language',
  ],
  desk: [
    'backup',
    'import',
    'rename',
    'html',
    'output',
    'publish',
    'site',
    'book',
    'edition',
    'art',
    'play',
    'journal',
    'games',
    'language',
  ],
  app: ['desk', 'backup', 'import', 'publish', 'journal', 'games'],
  cli: [
    'backup',
    'import',
    'rename',
    'desk',
    'output',
    'publish',
    'site',
    'book',
    'edition',
    'art',
    'play',
    'journal',
    'games',
    'language',
  ],
};

const layerOf = (file: string) => /^(?:core\/)?([^/.]+)/.exec(file)?.[1];

function filesIn(top: string) {
  return filesUnder(join(root, top))
    .filter((file) => /\.(tsx?|mjs|astro|css)$/.test(file))
    .map((file) => {
      const text = readFileSync(join(root, top, file), 'utf8');
      const named = (pattern: RegExp) =>
        [...text.matchAll(pattern)].map(([, name]) =>
          name.startsWith('.') ? posix.join(top, posix.dirname(file), name) : name,
        );
      return {
        file: `${top}/${file}`,
        layer: layerOf(file),
        text,
        imports: named(/(?:from |^import |import\()'([^'\n]+)'/gm),
        /** Those at its top, types included. None is put off until later. */
        loads: named(/^(?:import|export) (?:[^';]+ from )?'([^'\n]+)'/gm),
      };
    });
}

const sources = filesIn('src');

test('imports run one way, so that site and book see only the edition', () => {
  const crossings = sources.flatMap(({ file, layer, imports }) =>
    imports
      .filter((name) => name.startsWith('src/'))
      .filter(
        (target) =>
          ![layer, 'common', 'host', 'hosts', ...MAY_IMPORT[layer]].includes(
            layerOf(target.slice('src/'.length)),
          ),
      )
      .map((target) => `${file} imports ${target}`),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(crossings).toEqual([]);
});

const core = sources.filter(({ file }) => file.startsWith('src/core/'));

test('the core asks nothing of Node, and knows no host', () => {
  const ofNode = /(?<![.\w])(?:Buffer[.(]|process\.\w|require\()|NodeJS\./;
  expect(core.length).toBeGreaterThan(100);
  expect(core.filter(({ text }) => ofNode.test(text)).map(({ file }) => file)).toEqual([]);
  expect(
    core.flatMap(({ imports }) => imports).filter((name) => /^(node:|src\/(?!core\/))/.test(name)),
  ).toEqual([]);
});

test('the core bundles for a browser, with no shims', async () => {
  const { errors, outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: core
      .map(({ file }) => file)
      .filter((file) => /^src\/core\/(publish|play|import|rename)\//.test(file)),
    outdir: 'unwritten',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'browser',
    conditions: ['worker'],
    // harfbuzzjs imports this only when it finds itself in Node.
    external: ['module'],
    tsconfigRaw: {},
  });
  expect([errors, outputFiles.length > 3]).toEqual([[], true]);
});

test('the rules use no files, clock or chance of their own', () => {
  const impure = /node:|Math\.random|new Date|Date\.now|process\./;
  expect(
    sources
      .filter(({ layer, text }) => layer === 'games' && impure.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

test('only the command line prints or exits', () => {
  const loud = /console\.\w+\(|process\.(exit|stdout|stderr|stdin)\b/;
  expect(
    sources
      // Astro's process is a program of its own.
      .filter(({ file }) => file !== 'src/site/run/astro-process.mjs')
      .filter(({ layer, text }) => layer !== 'cli' && loud.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

test('play knows neither the terminal nor HTTP', () => {
  const frontEnd = /^(node:(tty|readline|https?|net)|@clack|picocolors|hono|@hono|preact)\b/;
  const play = sources.filter(({ layer }) => layer === 'play');
  expect(play.length).toBeGreaterThan(5);
  expect(play.flatMap(({ imports }) => imports.filter((name) => frontEnd.test(name)))).toEqual([]);
});

test('only the privacy pass says that text is cleared', () => {
  const casting = sources.filter(({ text }) => /\bas [\w<]*Cleared\b/.test(text));
  expect(casting.map(({ file }) => file)).toEqual(['src/core/journal/prose/clean-text.ts']);
});

test('no file imports itself by way of others, even for a type', () => {
  const loads = new Map([...sources, ...filesIn('scripts')].map((one) => [one.file, one.loads]));
  const circles = [];
  const done = new Set();
  const visit = (path: string[], file: string) => {
    if (path.includes(file))
      return circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (done.has(file)) return;
    for (const next of loads.get(file) ?? []) visit([...path, file], next);
    done.add(file);
  };
  for (const file of loads.keys()) visit([], file);
  expect(loads.get('src/core/edition/load.ts')).toContain('src/core/edition/read-case.ts');
  expect(circles).toEqual([]);
});

test('the desk’s routes know only the core and its host', () => {
  const routes = sources.filter(({ file }) =>
    /^src\/desk\/(routes|solo|tray|catch-the-devil)\//.test(file),
  );
  const ofNode = /^(node:|@hono\/node-server|src\/(hosts|desk\/server)\/)/;
  const serving = routes.filter(({ file }) => file.endsWith('.ts'));
  expect(serving.length).toBeGreaterThan(10);
  expect(serving.flatMap(({ imports }) => imports.filter((name) => ofNode.test(name)))).toEqual([]);
});
