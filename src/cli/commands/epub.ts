import { join } from 'node:path';
import { setEpub } from '../../book/epub/epub.ts';
import { keepOutOfGit } from '../../journal/safe-write.ts';
import { defineCommand } from '../command.ts';
import { outFlag, publishFile } from '../output-folder.ts';
import {
  BOOK_FLAGS,
  bookFolder,
  caseForBook,
  GM_ADVICE,
  progressOf,
} from '../publishing/one-book.ts';

export default defineCommand({
  flags: { ...BOOK_FLAGS, out: outFlag('dist, but books for the GM') },
  examples: ['epub', 'epub --story-only'],

  async run(call) {
    const { terminal, flags } = call;
    const { gm, 'story-only': storyOnly } = flags;
    const out = bookFolder(call, flags.out ?? (gm ? 'books' : 'dist'), gm);
    const { kase, faults } = await caseForBook(call, gm);
    const { bytes, warnings } = await setEpub(kase, {
      storyOnly,
      gm,
      onProgress: progressOf(call),
    });

    if (gm) keepOutOfGit(join(out, kase.slug), '*-gm.epub');
    const file = await publishFile(out, `${kase.slug}/${kase.slug}${gm ? '-gm' : ''}.epub`, bytes);
    terminal.report([...faults, ...warnings]);
    terminal.print(terminal.path(file));
    if (gm) terminal.say(GM_ADVICE);
  },
});
