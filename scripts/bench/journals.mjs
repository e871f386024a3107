// The projects that Casefile is timed in.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../launcher/stamps.cjs';
import { run, writeFiles } from '../support/programs.mjs';
import { Prose } from './prose.mjs';

export const ENTRY_WORDS = 650;
export const executable = join(root, 'scripts', 'casefile.cjs');

/** @type {(cwd: string, ...args: string[]) => import('../support/programs.mjs').Job} */
export const casefile = (cwd, ...args) => ({ argv: [process.execPath, executable, ...args], cwd });

/** @type {(sizes: number[]) => number} */
export const nearest150 = (sizes) =>
  sizes.reduce((best, size) => (Math.abs(size - 150) < Math.abs(best - 150) ? size : best));

/** @type {(dir: string, ...names: string[]) => void} */
export function clear(dir, ...names) {
  for (const name of names) rmSync(join(dir, name), { recursive: true, force: true });
}

/**
 * A build with no cache and no earlier output.
 * @type {(dir: string, ...args: string[]) => import('./measure.mjs').Contender}
 */
export const afresh = (dir, ...args) => ({
  jobs: [casefile(dir, ...args)],
  before: () => clear(dir, '.casefile', 'dist'),
});

/** @type {(chapters: import('./prose.mjs').Chapter[], ending: string) => Record<string, string>} */
export const chapterFiles = (chapters, ending) =>
  Object.fromEntries(
    chapters.map(({ name, title, body }) => [
      `${name}.${ending}`,
      `---\ntitle: "${title}"\n---\n\n${body}`,
    ]),
  );

/** @type {(dir: string, cases?: Record<string, import('./prose.mjs').Chapter[]>) => string} */
export function project(dir, cases = {}) {
  writeFiles(dir, {
    'astro.config.mjs': readFileSync(join(root, 'src/cli/init/template/astro.config.mjs')),
    'content/site.yaml': 'title: Benchmark\nurl: https://example.org/\n',
  });
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(root, join(dir, 'node_modules', 'casefile'), 'junction');
  for (const [slug, chapters] of Object.entries(cases)) {
    const files = { 'case.yaml': 'format: 1\n', ...chapterFiles(chapters, 'md') };
    writeFiles(join(dir, 'content', slug), files);
  }
  return dir;
}

/**
 * Plays Catch Me to its end, or for so many turns, and writes in every file.
 * @type {(dir: string, slug: string, seed: number, turns?: number) => number} Gives their number.
 */
export function play(dir, slug, seed, turns = Number.POSITIVE_INFINITY) {
  const prose = new Prose(seed);
  const updates = join(dir, 'content', slug, 'updates');
  run(casefile(dir, 'new', slug, '--seed', `bench-${seed}`, '--yes'));
  for (let turn = 0; ; turn++) {
    const file = join(updates, readdirSync(updates).sort().at(-1) ?? '');
    const ended = /^ending:/m.test(readFileSync(file, 'utf8'));
    appendFileSync(file, `\n${prose.text(ENTRY_WORDS)}`);
    if (ended || turn === turns) return turn + 1;
    run(casefile(dir, 'turn', '--case', slug, '--yes'));
  }
}

/** @type {(dir: string) => number} Gives the number of entries. */
export const playTen = (dir) =>
  Array.from({ length: 10 }, (_, at) => play(dir, `closed-${at + 1}`, at + 1)).reduce(
    (a, b) => a + b,
  );
