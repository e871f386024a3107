import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { everyFileIn } from '../../src/core/backup/backup.ts';
import { findCases } from '../../src/core/journal/cases.ts';
import { keepPages } from '../../src/core/journal/history/keep-pages.ts';
import { keepVersion } from '../../src/core/journal/history/store.ts';
import { versionBytes, versionsOf } from '../../src/core/journal/history/versions.ts';
import { writeToTrash } from '../../src/core/journal/safe-write.ts';
import { deskRoutes } from '../../src/desk/routes/app.ts';
import { folder, root } from '../support/casefile.ts';
import { command } from '../support/command.ts';
import { journalAt, journalInMemory } from '../support/hosts.ts';

const textsOf = (journal, path) => {
  const file = `${journal.contentDir}/${path}`;
  return versionsOf(journal, file).map(({ id }) =>
    new TextDecoder().decode(versionBytes(journal, file, id)),
  );
};

async function saveAtDesk(journal, path, text) {
  const [app, url] = [deskRoutes({ ...journal, games: new Map() }), `/api/file?path=${path}`];
  const { version } = await (await app.request(url)).json();
  return (await app.request(url, { method: 'PUT', body: JSON.stringify({ version, text }) }))
    .status;
}

test('words that an editor saves over come back, and so does what they then replace', async () => {
  const journal = journalInMemory({ 'c/a.md': 'Old.\r\n' });
  const run = (...args) =>
    command(['history', 'c/a.md', ...args, '--content', '/journal'], journal);
  await saveAtDesk(journal, 'c/a.md', 'Old.\nNew words.\n');
  journal.host.files.replace('/journal/c/a.md', 'The editor’s.');
  const [{ id, words }] = JSON.parse((await run('--json')).stdout);
  expect([words, (await run('--show', id)).stdout]).toEqual([3, 'Old.\nNew words.\n']);
  await run('--restore', id);
  expect(textsOf(journal, 'c/a.md')).toEqual([
    'The editor’s.',
    'Old.\r\nNew words.\r\n',
    'Old.\r\n',
  ]);
  expect((await run('--restore', '../x')).status).toBe(1);
});

test('a turn keeps what an editor wrote, out of git', async () => {
  const journal = journalInMemory();
  const run = (...args) => command([...args, '--yes', '--content', '/journal'], journal);
  await run('new', 'night', '--seed', 'a');
  journal.host.files.create('/journal/night/_plan.md', 'Mine.');
  await run('turn');
  journal.host.files.remove('/journal/night/_plan.md');
  expect(textsOf(journal, 'night/_plan.md')).toEqual(['Mine.']);
  expect(journal.host.files.read('/journal/.history/.gitignore')).toEqual(
    new TextEncoder().encode('*\n'),
  );
});

test('a store in its first format still opens', () => {
  const journal = journalAt(join(root, 'tests/fixtures/history-1'));
  expect(versionsOf(journal, `${journal.contentDir}/night/Mara.md`)).toEqual([
    { id: '20270102T080631.250Z', time: '2027-01-02T08:06:31.250Z', words: 3 },
    { id: '20261231T230000.000Z', time: '2026-12-31T23:00:00.000Z', words: 2 },
  ]);
});

test('daily writing thins to a few versions a page, and a cut paragraph stays', async () => {
  const journal = journalInMemory({ 'c/case.yaml': 'title: C' });
  const cut = Array.from({ length: 60 }, (_, at) => `cut${at}`).join(' ');
  const DAYS = 45;
  for (let day = 0; day < DAYS; day++) {
    const [file, start] = [`/journal/c/${day}.md`, Date.UTC(2027, 0, 1 + day, 20)];
    const textAt = (save) =>
      `${'A few more words of the story. '.repeat(save * 3)}${save === 20 ? cut : ''}`;
    for (let save = 1; save <= 40; save++)
      keepVersion(journal, file, new TextEncoder().encode(textAt(save)), start + save * 20e3);
    journal.host.files.create(file, textAt(40));
    await keepPages(findCases(journal)[0], start + 900e3);
  }
  const sizes = everyFileIn(journal).map((file) =>
    Math.max(4096, journal.host.files.info(file).size),
  );
  expect((sizes.reduce((a, b) => a + b) / DAYS) * 365).toBeLessThan(20e6);
  expect(textsOf(journal, 'c/0.md').map((text) => text.includes(cut))).toEqual([true, false]);
});

test('a save gives way to an editor’s save that lands as it is written', async () => {
  const journal = journalAt(folder({ 'c/a.md': 'Old.' }));
  const file = `${journal.contentDir}/c/a.md`;
  const { files } = journal.host;
  const replaceUnchanged = (...args) => {
    writeFileSync(file, 'The editor’s.');
    files.replaceUnchanged(...args);
  };
  const host = { ...journal.host, files: { ...files, replaceUnchanged } };
  expect(await saveAtDesk({ ...journal, host }, 'c/a.md', 'The desk’s.')).toBe(409);
  expect(readFileSync(file, 'utf8')).toBe('The editor’s.');
});

test('a save keeps a hard link, and nothing is written through a link that leads outside', async () => {
  const [dir, outside] = [folder({ 'c/a.md': 'A long old text.' }), folder()];
  linkSync(join(dir, 'c/a.md'), join(dir, 'twin.txt'));
  await saveAtDesk(journalAt(dir), 'c/a.md', 'New.');
  expect(readFileSync(join(dir, 'twin.txt'), 'utf8')).toBe('New.');
  symlinkSync(outside, join(dir, 'c/.trash'));
  expect(() => writeToTrash(journalAt(dir).host, join(dir, 'c'), 'jot.txt', 'A jot')).toThrow(
    'outside',
  );
  expect(readdirSync(outside)).toEqual([]);
});

test('a sample cannot be saved over', async () => {
  const journal = journalInMemory({ 'c/case.yaml': 'sample: true', 'c/a.md': 'Old.' });
  expect(await saveAtDesk(journal, 'c/a.md', 'New.')).toBe(422);
});

test('keeping ten times the pages looks at no more than ten times the names', async () => {
  const namesListed = async (pages) => {
    const journal = journalInMemory(
      Object.fromEntries(Array.from({ length: pages }, (_, at) => [`c/${at}.md`, 'Words.'])),
    );
    const [kase] = findCases(journal);
    const list = vi.spyOn(journal.host.files, 'list');
    await keepPages(kase);
    return list.mock.results.flatMap(({ type, value }) => (type === 'return' ? value : [])).length;
  };
  expect(await namesListed(100)).toBeLessThanOrEqual(10 * (await namesListed(10)));
});
