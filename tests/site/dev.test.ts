import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folder, root } from '../support/casefile.ts';
import { picture, write } from './support/journal.ts';
import { shownText } from './support/output.ts';
import { PATIENTLY, started } from './support/running.ts';

const project = folder({
  'content/diary/one.md': 'The first night.',
  'content/diary/two.md': '---\ndraft: true\n---\nNot ready.',
  'src/components/Postcard.astro':
    '<aside>Card from {Astro.props.from}: <slot /></aside><style>aside { color: teal; }</style>',
  'content/diary/_private.md': 'MARK-PRIVATE',
});
const diary = join(project, 'content', 'diary');
let dev: ReturnType<typeof started>;
let address: string;

const get = (path: string) => fetch(new URL(path, address));
const textAt = async (path: string) => shownText(await (await get(path)).text());
const page = (path: string) => expect.poll(() => textAt(path), PATIENTLY);

beforeAll(async () => {
  dev = started(project, 'dev', '--port', '0');
  address = await new Promise((resolve, reject) => {
    dev.child.stdout.on('data', () => /http:\S+/.exec(dev.said)?.map(resolve));
    dev.ended.then(() => reject(new Error(dev.said)));
  });
});
afterAll(() => dev.child.kill());

test('shows drafts, marked', async () => {
  expect(await textAt('diary/chapters/two/')).toMatch(/Draft.*Not ready/);
  expect(await textAt('diary/chapters/one/')).not.toContain('Draft');
});

test('does not serve the writer’s own files', async () => {
  const raw = (file: string) => get(`/@fs${file}?raw`);
  const ours = await raw(join(root, 'src/site/styles/themes.css'));
  expect(await ours.text()).toContain('data-theme');
  const theirs = await raw(join(diary, '_private.md'));
  expect(theirs.status).toBe(403);
  expect(await theirs.text()).not.toContain('MARK-PRIVATE');
});

test('follows an edit', async () => {
  write(diary, 'one.md', '---\ntitle: Renamed\n---\nThe second night.');
  await page('diary/chapters/one/').toMatch(/Renamed.*The second night/);
});

test('follows a file that is added, with its picture, and then removed', async () => {
  write(diary, 'new/pier.png', await picture('#123', 100));
  write(diary, 'new/Été.md', 'A late arrival.\n\n![The pier](pier.png)');
  await page('diary/chapters/new/été/').toContain('A late arrival');
  const [, source] = /<img src="(.*?)"/.exec(await (await get('diary/chapters/new/été/')).text());
  await expect
    .poll(async () => (await get(source)).headers.get('content-type'), PATIENTLY)
    .toBe('image/webp');

  rmSync(join(diary, 'new'), { recursive: true });
  await page('diary/').not.toContain('Été');
  expect((await get('diary/chapters/new/été/')).status).toBe(404);
});

test('shows a fault on the page and in the terminal, and recovers', async () => {
  write(diary, 'one.md', 'Fine.\n\nIt was <Secret>MARK-OPEN');
  await page('diary/chapters/one/').toMatch(/Something needs mending.*one\.md:3/);
  expect(await textAt('diary/chapters/one/')).not.toContain('MARK-OPEN');
  expect(dev.said).toContain('one.md:3');

  write(diary, 'one.md', 'Mended at last.');
  await page('diary/chapters/one/').toContain('Mended at last');
  expect(await textAt('diary/chapters/one/')).not.toContain('needs mending');
});

test('draws the project’s own component, and follows an edit inside it', async () => {
  for (const word of ['here', 'there']) {
    const card = `<Postcard from="{1+1} <Secret>MARK</Secret>Ada">Wish you were *${word}*.</Postcard>`;
    write(diary, 'one.md', card);
    for (const path of ['diary/chapters/one/', 'diary/read/'])
      await page(path).toContain(`Card from {1+1} Ada: Wish you were ${word}.`);
  }
  expect(await (await get('diary/chapters/one/')).text()).toContain('teal');
});

test('has a search index', async () => {
  await expect
    .poll(async () => (await get('pagefind/pagefind-entry.json')).status, PATIENTLY)
    .toBe(200);
});

test('stops on Ctrl-C, and clears its run away', async () => {
  dev.said = '';
  dev.child.kill('SIGINT');
  await dev.ended;
  expect(dev.said.trim()).toMatch(/^(Stopped\.)?$/);
  expect(readdirSync(join(project, '.casefile'))).not.toContainEqual(
    expect.stringMatching(/^run-/),
  );
  await expect(get('')).rejects.toThrow();
});
