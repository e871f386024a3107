import { join } from 'node:path';
import { type BookEdition, EDITIONS, PAPERS, SIZES } from '../../book/options.ts';
import { setBook } from '../../book/pdf.ts';
import { loadEdition } from '../../edition/load.ts';
import { errorAt, FaultError, stopOnErrors } from '../../journal/fault.ts';
import { keepOutOfGit } from '../../journal/safe-write.ts';
import { chooseCase } from '../choose-case.ts';
import { defineCommand, WrongCall } from '../command.ts';
import { isPublished, outFlag, outputFolder, publishFile } from '../output-folder.ts';

const PRINTING: Partial<Record<BookEdition, string>> = {
  booklet: 'Print it on both sides, flipping on the short edge, at actual size. Fold and staple.',
};

export default defineCommand({
  flags: {
    edition: { kind: 'choice', choices: EDITIONS, help: 'What it is for (default: screen)' },
    size: {
      kind: 'choice',
      choices: SIZES,
      help: 'The page, or a booklet’s sheet (default: a4, but 6x9 for lulu and kdp)',
    },
    paper: { kind: 'choice', choices: PAPERS, help: 'KDP’s paper, for the spine (default: white)' },
    'story-only': { kind: 'switch', help: 'Leave out the dice, cards and other mechanics' },
    gm: { kind: 'switch', help: 'The GM’s edition, with the secrets; never for publishing' },
    out: outFlag('dist, but books for print and for the GM'),
  },
  examples: [
    'pdf',
    'pdf --edition booklet --size letter',
    'pdf --edition kdp --story-only',
    'pdf --gm',
  ],

  async run(call) {
    const { terminal, contentDir, projectDir, flags } = call;
    const { edition = 'screen', size, paper, gm } = flags;
    if (paper && edition !== 'kdp') throw new WrongCall('--paper goes with --edition kdp.');
    const out = outputFolder(call, flags.out ?? (edition === 'screen' && !gm ? 'dist' : 'books'));
    if (gm && isPublished(projectDir, out)) {
      const cause = 'This folder gets published, and the GM’s edition holds the secrets.';
      throw new FaultError(
        errorAt({ file: out }, cause, 'Leave out --out, or give it another folder.'),
      );
    }

    const { slug, dir } = await chooseCase(call);
    terminal.progress(`Reading ${slug}`);
    const loaded = await loadEdition({ contentDir, slug, audience: gm ? 'gm' : 'public' });
    stopOnErrors(loaded.faults);
    const [kase] = loaded.edition.cases;
    if (!kase) {
      throw new FaultError(
        errorAt(
          { file: dir },
          'Everything here is a draft, so there is no book.',
          'Take `draft` out of a file that is ready.',
        ),
      );
    }

    let shown = '';
    const book = await setBook(kase, {
      edition,
      size,
      paper,
      gm,
      storyOnly: flags['story-only'],
      onProgress(stage, done) {
        const line = `${stage}: ${Math.floor(done * 100)}%`;
        if (line !== shown) terminal.progress(line);
        shown = line;
      },
    });

    const name = [slug, gm && 'gm', edition !== 'screen' && edition].filter(Boolean).join('-');
    if (gm) keepOutOfGit(join(out, slug), '*-gm*.pdf');
    const file = await publishFile(out, `${slug}/${name}.pdf`, book.bytes);
    const cover = book.cover && (await publishFile(out, `${slug}/${name}-cover.pdf`, book.cover));
    terminal.report([...loaded.faults, ...book.warnings]);
    terminal.print(`${terminal.path(file)} (${book.pages} pages)`);
    if (cover) terminal.print(`${terminal.path(cover)} (the cover)`);
    const advice = PRINTING[edition];
    if (advice) terminal.say(advice);
    if (gm) terminal.say('It holds the secrets. Keep it from the players.');
  },
});
