// What a project made by `init` must be.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../support/programs.mjs';

/** @param {string[]} path */
const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** @type {(dir: string, env: NodeJS.ProcessEnv, wanted: { node: number, astro: number }) => void} */
export function checkVersions(dir, env, { node, astro }) {
  assert.match(run({ argv: ['node', '--version'], cwd: dir, env }), new RegExp(`^v${node}\\.`));
  /** @type {[string, { version: string }][]} */
  const installed = Object.entries(jsonIn(dir, 'package-lock.json').packages);
  /** @param {string} name */
  const versionsOf = (name) =>
    installed.flatMap(([path, { version }]) =>
      path.endsWith(`node_modules/${name}`) ? version : [],
    );

  assert.deepEqual(
    versionsOf('astro').map((version) => Number.parseInt(version, 10)),
    [astro],
  );
  for (const [name, patched] of Object.entries({ esbuild: '0.28.2', sharp: '0.35.6' })) {
    const old = versionsOf(name).filter(
      (is) => is.localeCompare(patched, 'en', { numeric: true }) < 0,
    );
    assert.deepEqual(old, [], `${name} must be overridden to a patched version.`);
  }
  if (node === 20) assert.deepEqual(versionsOf('unifont'), ['0.7.4']);
}

/** @type {(dir: string, url: string | undefined) => void} */
export function checkProject(dir, url) {
  const { casefile } = jsonIn(dir, 'package.json').dependencies;
  if (url) assert.equal(decodeURI(casefile), url);
  else assert.match(casefile, /^file:vendor\/casefile-.*\.tgz$/);

  assert(!existsSync(join(dir, 'node_modules', 'casefile', 'content')), 'A sample was installed.');
  for (const schema of Object.keys(jsonIn(dir, '.vscode', 'settings.json')['yaml.schemas'])) {
    assert.equal(jsonIn(dir, schema).properties.title.type, 'string');
  }

  run({ argv: ['git', 'init'], cwd: dir });
  const listing = 'git ls-files -z --others --exclude-standard'.split(' ');
  const files = run({ argv: listing, cwd: dir }).split('\0');
  const expected = /^(content\/(site\.yaml|played\/|table\/|forms\/|attachments\/)|vendor\/|$)/;
  assert.deepEqual(
    files.filter((file) => !expected.test(file) || file.includes('.trash')),
    [
      '.gitignore',
      '.vscode/extensions.json',
      '.vscode/settings.json',
      'README.md',
      'astro.config.mjs',
      'package-lock.json',
      'package.json',
    ],
  );
}
