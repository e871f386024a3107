// The app in Chromium. It can slow only a page's own thread, so a worker's time is multiplied here.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { launch } from '../../support/chromium.mjs';
import { run, writeFiles } from '../../support/programs.mjs';
import { afresh, casefile, chapterFiles, ENTRY_WORDS, play, project } from '../journals.mjs';
import { median, race } from '../measure.mjs';
import { chaptersOf } from '../prose.mjs';
import { duration, table, target, times } from '../report.mjs';
import { KEY_MS, slowKeyOf, timeKeys } from './desk.mjs';

/** @typedef {import('playwright-core').Page} Page */

const SLOWED = 4;
const ENTRIES = 150;
const MOVES_A_RUN = 6;
/** Chromium loads its own address bar for each new window, which keeps both cores busy for a time. */
const SETTLING_MS = 2000;

/** @type {(bytes: number) => string} */
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

/** A static host that counts what it sends, as gzip would send it. @param {string} dir */
async function serve(dir) {
  /** @type {Buffer[]} */
  const sent = [];
  const server = createServer(({ url = '' }, response) => {
    const file = join(dir, url.replace(/\/$/, '/index.html'));
    sent.push(readFileSync(file));
    response.writeHead(200, { 'content-type': getMimeType(file) ?? 'text/plain' }).end(sent.at(-1));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const bytesSent = () => sent.splice(0).reduce((sum, one) => sum + gzipSync(one).length, 0);
  return { url: `http://127.0.0.1:${port}/`, bytesSent, server };
}

/** Runs in the page. Adds up the time spent waiting for a worker, and announces each move's share. */
function timeTheWorker() {
  const { postMessage } = Worker.prototype;
  const clock = Object.assign(window, { inWorker: 0 });
  let [owed, since] = [0, 0];
  /** @typedef {{ id: string, argumentList?: { value?: { method?: string } }[] }} Call */
  /** @this {Worker} @param {Call} message @param {Transferable[]} moved */
  function timed(message, moved) {
    const sent = performance.now();
    if (owed++ === 0) since = sent;
    const answered = (/** @type {MessageEvent} */ { data }) => {
      if (data.id !== message.id) return;
      this.removeEventListener('message', answered);
      if (--owed === 0) clock.inWorker += performance.now() - since;
      if (message.argumentList?.[1]?.value?.method === 'POST')
        dispatchEvent(new CustomEvent('moved', { detail: performance.now() - sent }));
    };
    this.addEventListener('message', answered);
    postMessage.call(this, message, { transfer: moved });
  }
  Object.assign(Worker.prototype, { postMessage: timed });
}

/**
 * Runs in the page. Presses the usual answer, and times it up to the frame that shows the next question.
 * @returns {Promise<{ all: number, inWorker: number }>}
 */
async function answer() {
  const pause = (ms = 0) => new Promise((done) => setTimeout(done, ms));
  const usual = () =>
    document.querySelector(':is(.ask, .asking) button.primary') ??
    document.querySelector(':is(.ask, .asking) button');
  do await pause(500);
  while (!usual() || document.querySelector('main [aria-disabled=true]'));
  const [main] = document.getElementsByTagName('main');
  const asked = main?.textContent;
  const moved = new Promise((done) => addEventListener('moved', done, { once: true }));
  const began = performance.now();
  /** @type {HTMLElement} */ (usual()).click();
  const { detail: inWorker } = await moved;
  do await new Promise(requestAnimationFrame);
  while (main?.textContent === asked);
  await pause();
  return { all: performance.now() - began, inWorker };
}

/** @type {(time: { all: number, inWorker: number }) => number} */
const allSlowed = ({ all, inWorker }) => (all + inWorker * (SLOWED - 1)) / 1000;

/** @type {(page: Page, rate: number) => Promise<unknown>} */
const slow = async (page, rate) =>
  (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });

/**
 * Orders the book again, and types in a chapter until the book's worker has ended.
 * @type {(page: Page, url: string) => Promise<number[]>}
 */
async function keysDuringBook(page, url) {
  const chapter = `${url}#/write/novel/${Object.keys(chapterFiles(chaptersOf(1, 1), 'md'))[0]}`;
  const editor = page.locator('.cm-content');
  // The editor is used once first, so that the typing starts as soon as the book does.
  await page.goto(chapter);
  await editor.pressSequentially('a ');
  const times = await page.evaluateHandle(timeKeys);
  await page.goBack();
  const starting = page.waitForEvent('worker');
  await page.getByRole('button', { name: 'Make the book' }).click();
  const worker = await starting;
  await page.goto(chapter);
  await editor.focus();
  await sleep(2 * KEY_MS);
  while (page.workers().includes(worker)) await page.keyboard.type('a ', { delay: KEY_MS });
  return times.jsonValue();
}

/** @param {import('../main.mjs').Bench} bench */
export default async function app({ dir, runs }) {
  const home = project(dir, { novel: chaptersOf(10, 2000) });
  const turns = play(home, 'game', 1, 2);
  const chapters = chaptersOf(ENTRIES - turns - 10, ENTRY_WORDS);
  writeFiles(join(home, 'content', 'game'), chapterFiles(chapters, 'md'));
  run(casefile(home, 'app'));
  run(casefile(home, 'backup', 'journal.zip'));
  const { url, bytesSent, server } = await serve(join(home, 'app'));
  const browser = await launch({ args: ['--disable-gpu'] });
  const context = await browser.newContext({ viewport: { width: 360, height: 740 } });
  await context.addInitScript(timeTheWorker);

  const first = await context.newPage();
  first.setDefaultTimeout(300_000);
  await first.goto(url);
  await first.getByRole('link', { name: 'Start a new game' }).click();
  await first.getByRole('link', { name: 'Catch Me' }).click();
  do await first.evaluate(answer);
  while (!first.url().includes('#/case/'));
  await first.getByRole('button', { name: 'Roll the die' }).waitFor();
  await first.waitForLoadState('networkidle');
  const fetched = bytesSent();
  await first.goto(`${url}#/`);
  const choosing = first.waitForEvent('filechooser');
  await first.getByText('Import a file').click();
  await (await choosing).setFiles(join(home, 'journal.zip'));
  await first.getByText('works without a network').waitFor();
  await first.close();

  const [ready, moves] = /** @type {[Time[], Time[]]} */ ([[], []]);
  const [books, keys] = /** @type {[number[], number[]]} */ ([[], []]);
  /** @typedef {{ all: number, inWorker: number }} Time */
  for (let at = 0; at < runs; at++) {
    const page = await context.newPage();
    await sleep(SETTLING_MS);
    await slow(page, SLOWED);
    await page.goto(`${url}#/case/game`, { waitUntil: 'commit' });
    const shown = await page.waitForFunction(
      () =>
        document.querySelector('.entry-list') && {
          all: performance.now(),
          inWorker: Reflect.get(window, 'inWorker'),
        },
    );
    ready.push(/** @type {Time} */ (await shown.jsonValue()));
    await page.goto(`${url}#/case/game/solo`);
    for (let move = 0; move < MOVES_A_RUN; move++) moves.push(await page.evaluate(answer));
    await page.close();

    const unslowed = await context.newPage();
    await sleep(SETTLING_MS);
    await unslowed.goto(`${url}#/publish/novel`);
    await unslowed.locator('.verdict').waitFor({ timeout: 300_000 });
    const began = performance.now();
    await unslowed.getByRole('button', { name: 'Make the book' }).click();
    await unslowed.waitForFunction(() => document.querySelector('.outcome a[download]'));
    books.push((performance.now() - began) / 1000);
    keys.push(...(await keysDuringBook(unslowed, url)));
    await unslowed.close();
  }
  await browser.close();
  server.close();
  const { node } = await race(runs, { node: afresh(home, 'pdf', '--case', 'novel') });

  const [readySlowed = 0, moveSlowed = 0] = [ready, moves].map((all) => median(all.map(allSlowed)));
  const [readyPage = 0, movePage = 0] = [ready, moves].map((all) =>
    median(all.map((one) => one.all / 1000)),
  );
  table(
    'The app',
    ['Slowed fourfold', `Ready at ${ENTRIES} entries`, 'A move'],
    [
      ['The page, by Chromium', duration(readyPage), duration(movePage)],
      ['And its worker, by multiplying', duration(readySlowed), duration(moveSlowed)],
    ],
  );
  target('Fetched before the first move', fetched, 500_000, kilobytes);
  target('Ready on a second visit, with the page slowed', readyPage, 2, duration);
  target('A move, with the page slowed', movePage, 0.1, duration);
  target(
    `A book of 20,000 words in ${duration(median(books))}, beside Node`,
    node && median(books) / node.seconds,
    2,
    times,
  );
  const slowKey = keys.length > 0 ? slowKeyOf(keys) : undefined;
  target('19 keys in 20, while that book is made', slowKey, 0.05, duration);
}
