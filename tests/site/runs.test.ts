import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { filesUnder } from '../../src/site/site-files.ts';
import { casefile, folder, root } from '../support/casefile.ts';
import { everyFileOf } from './support/output.ts';
import { PATIENTLY, started } from './support/running.ts';

const runsIn = (project: string) =>
  existsSync(join(project, '.casefile'))
    ? readdirSync(join(project, '.casefile')).filter((name) => name.startsWith('run-'))
    : [];

describe('two builds at once, of a vault and of a diary', () => {
  const vault = join(root, 'tests/fixtures/foreign/obsidian');
  const inVault = filesUnder(vault);
  const sites: Record<string, { files: Map<string, string>; all: string; said: string }> = {};

  beforeAll(async () => {
    const project = folder({
      'astro.config.mjs':
        "import casefile from 'casefile';\nexport default { base: '/own/', integrations: [casefile()] };",
    });
    mkdirSync(join(project, 'node_modules'));
    symlinkSync(root, join(project, 'node_modules', 'casefile'), 'junction');
    async function build(out: string, content: string, ...flags: string[]) {
      const command = started(project, 'build', '--content', content, '--out', out, ...flags);
      expect(await command.ended, command.said).toBe(0);
      const files = everyFileOf(join(project, out));
      sites[out] = { files, all: [...files.values()].join(), said: command.said };
    }
    const diary = folder({ 'Mon café/Day 1.md': 'Blackberries.' });
    await Promise.all([
      build('vault', vault),
      build('diary', diary, '--no-books', '--base', 'flag'),
    ]);
  });

  test('each get their own pages', () => {
    expect(sites.vault.all).toContain('ferrywoman');
    expect(sites.vault.all).not.toContain('Blackberries');
    expect(sites.diary.all).toContain('Blackberries');
    expect(sites.diary.all).not.toContain('ferrywoman');
    expect(sites.diary.all).not.toContain('.pdf');
  });

  test('obey the project’s config, unless a flag says otherwise', () => {
    expect(sites.vault.all).toContain('href="/own/sessions/"');
    expect(sites.diary.all).toContain('href="/flag/mon-caf%C3%A9/"');
  });

  test('invent no address', () => {
    const { files, all, said } = sites.diary;
    expect(said).toContain('site.yaml as url');
    expect(all).toContain('<link>/flag/mon-caf%C3%A9/chapters/day-1/</link>');
    expect(all).not.toContain('rel="canonical"');
    expect(files.has('sitemap-index.xml')).toBe(false);
  });

  test('make a site and books from the vault where it lies, and change nothing in it', () => {
    const { files } = sites.vault;
    expect([...files.keys()]).toEqual(
      expect.arrayContaining([
        'npcs/chapters/ёлка-и-狐/index.html',
        'sessions/sessions.pdf',
        'obsidian/obsidian.pdf',
      ]),
    );
    expect(files.get('sessions/chapters/session-2/index.html')).toMatch(
      /href="\/own\/npcs\/chapters\/yrsa\/"[^>]*>the ferrywoman/,
    );
    expect(filesUnder(vault)).toEqual(inVault);
  });
});

test.each([
  ['is broken', 'throw new Error("no such option");', 'no such option'],
  ['leaves Casefile out', 'export default {};', 'casefile()'],
])('a config that %s is named, with no stack trace', (_, config, cause) => {
  const project = folder({ 'astro.config.mjs': config, 'content/a/1.md': 'Words.' });
  const { status, stderr } = casefile(['build', '--no-books'], { cwd: project });
  expect(status).toBe(1);
  expect(stderr).toContain('Error in astro.config.mjs');
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(project, 'dist'))).toBe(false);
});

test.each(['SIGINT', 'SIGKILL'] as const)('a build ended by %s leaves no run', async (signal) => {
  const project = folder({ 'content/a/1.md': 'Words.' });
  const build = started(project, 'build');
  const isStaged = () =>
    runsIn(project).some((run) => existsSync(join(project, '.casefile', run, 'staged.json')));
  await expect.poll(isStaged, PATIENTLY).toBe(true);
  build.child.kill(signal);
  await build.ended;
  await expect.poll(() => runsIn(project), PATIENTLY).toEqual([]);
  expect(existsSync(join(project, 'dist'))).toBe(false);
});

test('a run whose process has gone is swept up by the next, and a living one is not', () => {
  const living = `.casefile/run-${process.pid}-x/staged.json`;
  const project = folder({ '.casefile/run-99999999-x/staged.json': '', [living]: 'mine' });
  casefile(['build'], { cwd: project });
  expect(runsIn(project)).toHaveLength(1);
  expect(readFileSync(join(project, living), 'utf8')).toBe('mine');
});

test('a whole address is refused as a base path', () => {
  const { status, stderr } = casefile(['build', '--base', 'https://example.org/a/'], {
    cwd: folder(),
  });
  expect(status).toBe(2);
  expect(stderr).toContain('such as /repo/');
});
