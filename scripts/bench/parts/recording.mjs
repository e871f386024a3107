import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { afresh, casefile, project } from '../journals.mjs';
import { race } from '../measure.mjs';
import { cell, megabytes, table, target } from '../report.mjs';

const SIZE = 400e6;

/** A frame of MP3 at 128 kbit/s. Of all formats this costs most, since every frame must be found. */
const FRAME = Buffer.concat([Buffer.from('fffb9000', 'hex'), Buffer.alloc(413, 0x55)]);

/** @param {import('../main.mjs').Bench} bench */
export default async function recording({ dir, runs }) {
  project(dir, { table: [{ name: 'session', title: 'The session', body: '![[session.mp3]]\n' }] });
  const frames = Buffer.concat(Array(10_000).fill(FRAME));
  for (let size = 0; size < SIZE; size += frames.length)
    appendFileSync(join(dir, 'content', 'table', 'session.mp3'), frames);

  const { check, build } = await race(runs, {
    check: { jobs: [casefile(dir, 'check')] },
    build: afresh(dir, 'build', '--no-books'),
  });
  table(
    'A long recording',
    ['An MP3 of', '`check`', '`build --no-books`'],
    [[megabytes(SIZE), cell(check), cell(build)]],
  );
  target('Memory of `check`', check?.bytes || undefined, 250e6, megabytes);
}
