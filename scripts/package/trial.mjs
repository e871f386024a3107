// One trial, in a process of its own so that two can run at once. Its argument is a Trial, as JSON.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../launcher/stamps.cjs';
import { run, writeFiles } from '../support/programs.mjs';
import { tempFolderFarFrom } from '../support/temp-folder.mjs';
import { checkProject, checkVersions } from './project.mjs';
import { useJournal } from './use.mjs';

/**
 * @typedef {object} Trial
 * @property {'tarball' | 'git'} source
 * @property {number} node
 * @property {number} astro
 * @property {boolean} [inPlace] Install first and run init there; otherwise init gets another folder.
 * @property {string[]} [flags] For `npm install`.
 * @property {boolean} [inBrowser] Also run the site's browser tests on what is installed.
 * @property {string} original The tarball or the repository.
 * @property {string} home A folder to work in.
 * @property {string} wordsFile Where to leave the words of each page.
 */

/**
 * As when Casefile is installed for the whole computer, and the journal is in a home folder.
 * @param {string} project
 * @param {NodeJS.ProcessEnv} env
 */
function buildFarFrom(project, env) {
  const cwd = mkdtempSync(join(tempFolderFarFrom(project), 'casefile-far-'));
  const casefile = join(project, 'node_modules', 'casefile', 'scripts', 'casefile.cjs');
  writeFiles(cwd, { 'content/diary/1.md': 'Words.' });
  run({ argv: ['node', casefile, 'build', '--no-books'], cwd, env });
  assert(existsSync(join(cwd, 'dist', 'diary', 'index.html')), 'The far journal has no site.');
  rmSync(cwd, { recursive: true, maxRetries: 5 });
}

/**
 * @param {string} project
 * @param {NodeJS.ProcessEnv} env
 */
function readInBrowser(project, env) {
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '-c', 'tests/browser/vitest.config.ts'];
  const printed = run({
    argv: ['node', ...vitest, 'site.browser', 'exhibits.browser', 'preview.browser'],
    cwd: root,
    env: { ...env, CASEFILE_UNDER_TEST: join(project, 'node_modules', 'casefile') },
  });
  console.log(printed);
}

/** @type {Trial} */
const trial = JSON.parse(process.argv[2] ?? '');
const { source, inPlace, flags = [], original, home } = trial;
const { env } = process;
// So that a preview or a desk that it has started is stopped too.
process.on('SIGTERM', () => process.exit(143));

const [download, dir] = [join(home, 'Téléchargements récents'), join(home, 'Mon cahier d’été')];
const copy = join(download, basename(original));
cpSync(original, copy, { recursive: true });
const spec = source === 'git' ? `git+file://${copy.replaceAll('\\', '/')}` : copy;

const cwd = writeFiles(inPlace ? dir : join(home, 'npx'), { 'package.json': '{}' });
run({ argv: ['npm', 'install', '--no-audit', ...flags, spec], cwd, env });
run({
  argv: ['npm', 'exec', '--no', '--', 'casefile', 'init', ...(inPlace ? [] : [dir])],
  cwd,
  env,
});
if (!inPlace) rmSync(cwd, { recursive: true });
if (source === 'tarball') {
  // The project must stand without the download, as it would on another computer.
  rmSync(download, { recursive: true });
  run({ argv: ['npm', 'ci', '--no-audit'], cwd: dir, env });
}

checkVersions(dir, env, trial);
writeFileSync(trial.wordsFile, JSON.stringify(await useJournal(dir, env)));
checkProject(dir, source === 'git' ? spec : undefined);
if (source === 'tarball') buildFarFrom(dir, env);
if (trial.inBrowser) readInBrowser(dir, env);
rmSync(home, { recursive: true, maxRetries: 5 });
