// The same text, as projects of the tools that Casefile is compared with.
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../launcher/stamps.cjs';
import { condaEnv } from '../support/conda.mjs';
import { run, writeFiles } from '../support/programs.mjs';
import { chapterFiles, clear } from './journals.mjs';

/**
 * @typedef {object} Peer
 * @property {string} name With its version.
 * @property {(dir: string, chapters: import('./prose.mjs').Chapter[]) => import('./measure.mjs').Contender} project
 */

const modules = join(root, 'node_modules');

/**
 * From the PATH, or else from conda-forge.
 * @param {string} program
 * @param {RegExp} [wanted] What it must say of its version.
 */
function find(program, wanted = /\d/) {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  const env = wanted.test(stdout ?? '') ? process.env : condaEnv(program);
  if (!env) {
    console.error(`${program} is left out: put it, or micromamba, on the PATH.`);
    return undefined;
  }
  const version = /\d+(\.\d+)+/.exec(run({ argv: [program, '--version'], cwd: root, env }))?.[0];
  return { env, name: `${program} ${version}` };
}

const ASTRO_FILES = {
  'package.json': '{ "type": "module" }',
  'astro.config.mjs': `import mdx from '@astrojs/mdx';
export default { integrations: [mdx()], cacheDir: 'cache', vite: { cacheDir: 'cache/vite' } };`,
  'src/content.config.mjs': `import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
const loader = glob({ base: './entries', pattern: '*.mdx' });
export const collections = { entries: defineCollection({ loader }) };`,
  'src/pages/index.astro': `---
import { getCollection } from 'astro:content';
const entries = await getCollection('entries');
---
<ul>{entries.map(({ id, data }) => <li><a href={id}>{data.title}</a></li>)}</ul>`,
  'src/pages/[id].astro': `---
import { getCollection, render } from 'astro:content';
export const getStaticPaths = async () =>
  (await getCollection('entries')).map((entry) => ({ params: { id: entry.id }, props: { entry } }));
const { Content } = await render(Astro.props.entry);
---
<h1>{Astro.props.entry.data.title}</h1>
<Content />`,
};

/** @returns {Peer} */
export function bareAstro() {
  const { version, bin } = JSON.parse(readFileSync(join(modules, 'astro', 'package.json'), 'utf8'));
  return {
    name: `Astro ${version} + MDX`,
    project(cwd, chapters) {
      writeFiles(join(writeFiles(cwd, ASTRO_FILES), 'entries'), chapterFiles(chapters, 'mdx'));
      symlinkSync(modules, join(cwd, 'node_modules'), 'junction');
      return {
        jobs: [{ argv: [process.execPath, join(modules, 'astro', bin.astro), 'build'], cwd }],
        before: () => clear(cwd, 'dist', 'cache', '.astro'),
      };
    },
  };
}

/** @returns {Peer | undefined} */
export function quartoBook() {
  const quarto = find('quarto');
  return (
    quarto && {
      name: quarto.name,
      project(cwd, chapters) {
        const files = { 'index.md': '# Preface\n', ...chapterFiles(chapters, 'md') };
        const book = { title: 'Benchmark', chapters: Object.keys(files) };
        const settings = JSON.stringify({ project: { type: 'book' }, book, format: 'html' });
        writeFiles(cwd, { ...files, '_quarto.yml': settings });
        return {
          jobs: [{ argv: ['quarto', 'render', '--to', 'html'], cwd, env: quarto.env }],
          before: () => clear(cwd, '_book', '.quarto'),
        };
      },
    }
  );
}

/** The measures of our own 6×9 page, from src/core/book/layout/geometry.ts. */
const TYPST_TEMPLATE = `#set document(title: "Benchmark")
#set page(width: 6in, height: 9in, numbering: "1",
  margin: (inside: 57pt, outside: 48.4pt, top: 69pt, bottom: 64.5pt))
#set text(font: "Literata", size: 10.2pt, lang: "en", top-edge: 0.8em, bottom-edge: -0.2em)
#set par(justify: true, leading: 4.5pt, spacing: 4.5pt, first-line-indent: 1.2em)
#show heading.where(level: 1): it => pagebreak(weak: true) + it
#let horizontalrule = align(center)[\\* \\* \\*]
#let divider() = horizontalrule
#outline()
$body$`;

/** @returns {Peer | undefined} */
export function pandocAndTypst() {
  // Debian's pandoc 2 cannot write Typst.
  const [pandoc, typst] = [find('pandoc', /^pandoc [3-9]/), find('typst')];
  if (!pandoc || !typst) return undefined;
  const fonts = ['400Regular', '400Regular_Italic', '700Bold', '700Bold_Italic'].flatMap((cut) => [
    '--font-path',
    join(modules, '@expo-google-fonts', 'literata', cut),
  ]);
  const convert = 'pandoc book.md --template page.typ -o book.typ'.split(' ');
  const set = 'typst compile book.typ --pdf-standard ua-1 --ignore-system-fonts'.split(' ');
  return {
    name: `${pandoc.name} + ${typst.name}`,
    project(cwd, chapters) {
      const text = chapters.map(({ title, body }) => `# ${title}\n\n${body}`).join('\n');
      writeFiles(cwd, { 'book.md': text, 'page.typ': TYPST_TEMPLATE });
      return {
        jobs: [
          { argv: convert, cwd, env: pandoc.env },
          { argv: [...set, ...fonts], cwd, env: typst.env },
        ],
        before: () => clear(cwd, 'book.typ', 'book.pdf'),
      };
    },
  };
}
