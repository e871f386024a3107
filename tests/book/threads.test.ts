import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { expect, test, vi } from 'vitest';
import { setBook } from '../../src/core/book/pdf.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { root } from '../support/casefile.ts';
import { picture } from '../support/pictures.ts';
import { caseOf } from './pages.ts';

const fontFile = (name) => readFileSync(join(root, 'node_modules', name));

/** What each chapter adds. The second thread takes every other one, so each comes twice. */
const EXTRAS = [
  '',
  'A **bold** note.[^1] See [[Mara]] and [[01]].\n\n[^1]: Quartz, `code` and 🌊.',
  '![The harbour](harbour.png)\n\n<Evidence title="A key">Brass.</Evidence>',
  '## שלום\n\nשלום עולם\n\n| a | b |\n|---|---|\n| Жук | 語 |',
  '<Letter from="Ada">Dear *Ω*.</Letter>',
].flatMap((extra) => [extra, `${extra}\n\nAgain, ЯЗЫК 鳥.`]);

const kase = await caseOf({
  'tale/case.yaml': 'runOn: false\nfonts: [Own.ttf, Copy.ttf]\ntypeface: Own.ttf',
  'tale/Own.ttf': fontFile('dejavu-fonts-ttf/ttf/DejaVuSerif.ttf'),
  'tale/Copy.ttf': fontFile('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
  'tale/harbour.png': await picture().png().toBuffer(),
  'tale/notes/Mara.md': 'She keeps the key.',
  ...Object.fromEntries(
    EXTRAS.map((extra, at) => [`tale/0${at}.md`, `${extra}${'\n\nTide.\n\n<br>'.repeat(at * 60)}`]),
  ),
});
// Only a long book gets a second thread.
for (const entry of kase.entries) entry.words = 30_000;

test.each(['screen', 'lulu'])('two threads give the bytes of one: %s', async (edition) => {
  const startThread = vi.fn(nodeHost.startThread);
  const shared = await setBook({ ...nodeHost, startThread }, kase, { edition });
  const alone = await setBook({ ...nodeHost, startThread: undefined }, kase, { edition });
  expect(startThread).toHaveBeenCalledOnce();
  expect(Buffer.compare(shared.bytes, alone.bytes)).toBe(0);
  expect(shared.warnings).toEqual(alone.warnings);
  expect(shared.warnings.at(-1).cause).toMatch(/語.*鳥/);
  // Past this, Lulu's gutter widens, and the book is set again.
  expect(shared.pages).toBeGreaterThan(60);
});

test('a thread that dies fails the book, and is stopped', async () => {
  const { port1: port } = new MessageChannel();
  const failed = Promise.reject(new Error('Out of memory'));
  failed.catch(() => {});
  const stop = vi.fn(() => port.close());
  const host = { ...nodeHost, startThread: () => ({ port, failed, stop }) };
  await expect(setBook(host, kase)).rejects.toThrow('Out of memory');
  expect(stop).toHaveBeenCalledOnce();
});
