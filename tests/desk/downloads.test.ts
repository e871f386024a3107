import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folder } from '../support/casefile.ts';
import { deskIn } from '../support/desk.ts';

test('a download is withdrawn when a file changes, during its job or after it', async () => {
  const desk = await deskIn(folder({ 'content/c/case.yaml': '', 'content/c/one.md': 'Tom.' }));
  const job = async () => (await desk.ask('/api/job')).body;
  async function makeBook(meanwhile = () => {}) {
    await desk.ask('/api/job', { kind: 'html', slug: 'c', gm: false });
    meanwhile();
    await expect.poll(async () => (await job()).state, { timeout: 60_000 }).toBe('done');
  }
  const status = async () => (await desk.ask('/api/job/c.html')).status;

  await makeBook();
  expect([(await job()).downloads, await status()]).toEqual([['c.html'], 200]);
  writeFileSync(desk.file('c/one.md'), 'Ask <Secret>Tom</Secret>.');
  expect(await status()).toBe(404);
  expect(await job()).toMatchObject({ downloads: [], withdrawn: true });

  await makeBook(() => writeFileSync(desk.file('c/two.md'), 'More.'));
  expect(await status()).toBe(404);
  await makeBook();
  expect(await status()).toBe(200);
});

test('an order sent twice is made once, and earlier books stay until a file changes', async () => {
  const desk = await deskIn(folder({ 'content/c/case.yaml': '', 'content/c/one.md': 'Tom.' }));
  const job = async () => (await desk.ask('/api/job')).body;
  for (const kind of ['epub', 'html']) {
    const order = () => desk.ask('/api/job', { kind, slug: 'c', gm: false });
    const answers = await Promise.all([order(), order()]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    await expect.poll(async () => (await job()).state, { timeout: 60_000 }).toBe('done');
  }
  expect(await job()).toMatchObject({ downloads: ['c.html'], earlier: ['c.epub'] });
  expect((await desk.ask('/api/job/c.epub')).status).toBe(200);
  writeFileSync(desk.file('c/one.md'), 'Ask <Secret>Tom</Secret>.');
  expect((await desk.ask('/api/job/c.epub')).status).toBe(404);
  expect((await job()).earlier).toEqual([]);
});
