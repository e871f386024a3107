import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { run, startPreview } from '../../support/programs.mjs';
import { casefile, ENTRY_WORDS, nearest150, project } from '../journals.mjs';
import { median, watchMemory } from '../measure.mjs';
import { chaptersOf } from '../prose.mjs';
import { count, duration, megabytes, table, target } from '../report.mjs';

/** A writer's pause between saves, in which the search index is brought up to date. */
const PAUSE_MS = 4000;
const EDITS_A_RUN = 3;

/** @param {import('../main.mjs').Bench} bench */
export default async function dev({ dir, runs, entries }) {
  const size = nearest150(entries);
  project(dir, { journal: chaptersOf(size, ENTRY_WORDS) });
  const { path } = JSON.parse(run(casefile(dir, 'check', '--json'))).published[0].entries[0];
  const page = `journal/${path}/`;

  const began = performance.now();
  const preview = await startPreview(casefile(dir, 'dev', '--port', '0'));
  const peak = watchMemory(preview.pid);
  await preview.shows(page, '</article>');
  const startUp = (performance.now() - began) / 1000;
  const waits = [];
  for (let edit = 1; edit <= runs * EDITS_A_RUN; edit++) {
    await sleep(PAUSE_MS);
    const words = `This is edit ${edit} of the page.`;
    const saved = performance.now();
    appendFileSync(join(dir, 'content', 'journal', 'entry-1.md'), `\n${words}\n`);
    await preview.shows(page, words);
    waits.push((performance.now() - saved) / 1000);
  }
  const bytes = peak();
  await preview.stop();

  const figures = [startUp, median(waits), Math.max(...waits)].map(duration);
  table(
    'The live preview',
    ['Entries', 'First page', 'From a save to its page', 'The slowest save', 'Peak memory'],
    [[count(size), ...figures, bytes ? megabytes(bytes) : 'unknown']],
  );
  target('A saved edit at 150 entries', size === 150 ? median(waits) : undefined, 1, duration);
}
