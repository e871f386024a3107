// npm run test:package: installs Casefile as a player would, on each Node and from each source, and
// uses it. Name trials to run only those, as in `npm run test:package -- git-24`.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepare } from '../launcher/prepare.cjs';
import { root } from '../launcher/stamps.cjs';
import { condaEnv } from '../support/conda.mjs';
import { run, start } from '../support/programs.mjs';

/** trial.mjs explains the keys. The longest comes first, so that the others run beside it. */
const TRIALS = [
  { source: 'tarball', node: 24, astro: 7, inBrowser: true },
  { source: 'tarball', node: 20, astro: 5, inPlace: true },
  { source: 'git', node: 24, astro: 7 },
  { source: 'git', node: 20, astro: 5, inPlace: true, flags: ['--ignore-scripts'] },
].map((trial) => ({ ...trial, name: `${trial.source}-${trial.node}` }));

const AT_ONCE = 2;

/** A time zone where it is now noon, so that all the trials play on one date. */
const NOON = `Etc/GMT${(new Date().getUTCHours() - 12).toLocaleString('en', { signDisplay: 'always' })}`;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'casefile-package-')));
process.on('SIGINT', () => process.exit(130));
process.on('exit', (code) => {
  if (code === 1) console.error(`The projects are kept in ${scratch}`);
  else rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** @param {string} dir */
function tarballIn(dir) {
  const printed = run({ argv: ['npm', 'pack', '--pack-destination', dir], cwd: root });
  return join(dir, printed.trim().split('\n').at(-1) ?? '');
}

/**
 * A repository of the working tree as it is now, committed or not.
 * @param {string} dir
 */
function repositoryIn(dir) {
  const listing = 'git ls-files -z --cached --others --exclude-standard'.split(' ');
  for (const file of run({ argv: listing, cwd: root }).split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(dir, file));
  }
  const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  for (const args of ['init -b main', 'add --all', 'commit --no-gpg-sign -m Casefile']) {
    run({ argv: [...git, ...args.split(' ')], cwd: dir });
  }
  return dir;
}

/** @param {number} major */
function nodeEnv(major) {
  const env = process.version.startsWith(`v${major}.`) ? process.env : condaEnv(`nodejs=${major}`);
  assert(env, `Node ${major} comes from conda-forge: put micromamba on the PATH.`);
  // What the first trial downloads serves the rest.
  return { ...env, TZ: NOON, NPM_CONFIG_PREFER_OFFLINE: 'true' };
}

const asked = process.argv.slice(2);
const names = TRIALS.map(({ name }) => name);
assert(
  asked.every((name) => names.includes(name)),
  `The trials are ${names.join(', ')}.`,
);
await prepare();

const tarball = tarballIn(scratch);
const repository = repositoryIn(join(scratch, 'casefile'));
const waiting = TRIALS.filter(({ name }) => asked.length === 0 || asked.includes(name));

/** @type {Record<string, string> | undefined} */
let firstSite;
async function runWaiting() {
  for (let trial = waiting.shift(); trial; trial = waiting.shift()) {
    const { name, source, node, astro } = trial;
    console.log(`${name}: Node ${node} and Astro ${astro}, from ${source}`);
    const places = {
      original: source === 'git' ? repository : tarball,
      home: join(scratch, name, 'Zoë’s things'),
      wordsFile: join(scratch, `${name}.json`),
    };
    const job = start({
      argv: [
        process.execPath,
        'scripts/package/trial.mjs',
        JSON.stringify({ ...trial, ...places }),
      ],
      cwd: root,
      env: nodeEnv(node),
    });
    const passed = await job.ended;
    process.stdout.write(job.output());
    assert(passed, `${name} failed.`);
    const site = JSON.parse(readFileSync(places.wordsFile, 'utf8'));
    firstSite ??= site;
    assert.deepEqual(site, firstSite, 'Every Node and Astro must give the same words.');
    console.log(`${name} passes.`);
  }
}
await Promise.all(Array.from({ length: AT_ONCE }, runWaiting));
console.log('The package works.');
