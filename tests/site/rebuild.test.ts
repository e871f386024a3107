// A stale page could be a leak, so a build that uses the cache must give what a clean one gives.
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cache } from '../../src/site/run/cache.ts';
import { filesShownIn } from '../../src/site/stage/assets.ts';
import { Stage } from '../../src/site/stage/stage.ts';
import { folder, root } from '../support/casefile.ts';
import { editionOf } from '../support/edition.ts';
import { run } from './support/journal.ts';
import { cachedIn, everyFileOf } from './support/output.ts';

const change = (file: string, edit: (text: string) => string) =>
  writeFileSync(file, edit(readFileSync(file, 'utf8')));

/** Each is made in a case of its own, which has links to and from one other, so none hides another. */
const LOCAL_EDITS = {
  draft: (file) => change(file, (text) => `---\ndraft: true\n---\n${text}`),
  secret: (file) => change(file, (text) => text.replace('heart', '<Secret>heart</Secret>')),
  title: (file) => change(file, (text) => text.replace('Day', '<Redacted>Day</Redacted>')),
  rename: (file) => renameSync(file, join(dirname(file), 'hiver.md')),
  link: (file) => appendFileSync(file, ' And [[link-peer/2]].'),
};
const ENTRIES = ['1', 'été'];

const content = folder({
  'site.yaml': 'title: Trees\nurl: https://example.org/log/\n',
  ...Object.fromEntries(
    Object.keys(LOCAL_EDITS).flatMap((slug) => [
      ...ENTRIES.map((name) => [
        `${slug}/${name}.md`,
        `# Day ${name}\n\nThe heart of it. See [[${slug}-peer/1]].`,
      ]),
      [`${slug}-peer/1.md`, ENTRIES.map((name) => `See [[${slug}/${name}]].`).join(' ')],
    ]),
  ),
  'link-peer/2.md': 'Nothing links here yet.',
  'still/case.yaml': 'title: Still\n',
  'still/1.md': 'Never edited.',
  '_rules/games/own.yaml': 'title: Own\nextends: wretched\n',
});

function build(cwd: string) {
  run(cwd, 'build', '--no-books', '--content', content);
  return Object.fromEntries(everyFileOf(join(cwd, 'dist')));
}

test('after any edit, a second build gives the same files as a clean one', () => {
  const project = folder();
  run(project, 'new', 'night', '--game', 'own', '--content', content);
  const first = build(project);
  const before = cachedIn(project);

  const edits = Object.entries(LOCAL_EDITS);
  const names = fc.sample(fc.constantFrom(...ENTRIES), { seed: 17, numRuns: edits.length });
  for (const [at, [slug, edit]] of edits.entries()) edit(join(content, slug, `${names[at]}.md`));
  change(join(content, 'night', 'ruleset.yaml'), (text) => text.replace('Own', 'Changed'));
  change(join(content, 'site.yaml'), (text) => text.replace('Trees', 'Woods'));

  const again = build(project);
  expect(again).not.toEqual(first);
  expect(cachedIn(project).filter((file) => before.includes(file))).toContainEqual(
    expect.stringMatching(/^image-/),
  );
  expect(again).toEqual(build(folder()));
});

test('with no edit, the same search index and pictures come from the cache', async () => {
  const project = folder();
  async function stage() {
    const { edition } = await editionOf(content, { slug: 'still' });
    const out = folder();
    const staging = new Stage(out, out, new Cache(join(project, '.casefile', 'cache')));
    await Promise.all([staging.assets(edition, filesShownIn(edition)), staging.search(edition)]);
    return [everyFileOf(out), cachedIn(project)];
  }
  const first = await stage();
  expect(first[1].join()).toMatch(/image-.*search-/);
  expect(await stage()).toEqual(first);
});

test('an upgrade makes everything again', async () => {
  const [installed, dir] = [folder({ '.build/stamp': 'one' }), folder()];
  for (const name of ['package.json', 'src/site/run', 'src/hosts/node'])
    cpSync(join(root, name), join(installed, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(installed, 'node_modules'), 'junction');
  const { Cache: Installed } = await import(join(installed, 'src/site/run/cache.ts'));
  const get = (made: string) => new Installed(dir).get('book', 'a', 1, async () => made);
  expect([await get('kept'), await get('again')]).toEqual(['kept', 'kept']);
  appendFileSync(join(installed, '.build', 'stamp'), 'upgraded');
  expect(await get('again')).toBe('again');
});

test.each([
  ['a changed byte', (file) => change(file, (text) => text.replace('kept', 'kelp'))],
  ['a cut', (file) => change(file, (text) => text.slice(0, -1))],
  ['a folder', (file) => [rmSync(file), mkdirSync(file)]],
])('a cache with %s in it is made again', async (_, damage) => {
  const dir = folder();
  const get = async (made: string) =>
    `${await new Cache(dir).get('book', 'a', 1, async () => Buffer.from(made))}`;
  expect([await get('kept'), await get('again')]).toEqual(['kept', 'kept']);
  damage(join(dir, readdirSync(dir)[0]));
  expect(await get('again')).toBe('again');
});
