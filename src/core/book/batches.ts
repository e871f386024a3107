// How a long book is shared between two threads.
import { runsIn } from '../common/lists.ts';
import { hasExhibits } from './exhibits.ts';
import type { Manuscript } from './manuscript.ts';
import { leavesPageOpen, type Stretch, stretchesOf, wordsIn } from './stretches.ts';

export interface Batch {
  stretches: Stretch[];
  /** Whether its lines can be set before the pages ahead of it are known. */
  isFree: boolean;
  /** Whether the second thread takes it, if there is one. No two of these are neighbours. */
  isShared: boolean;
}

/** Enough work to be worth a message, and little enough to keep its rows. */
const WORDS_IN_A_BATCH = 5000;
/** The first thread sets about so many words while the second is starting. */
const HEAD_START = 25_000;
/** A smaller share does not repay starting the second thread, and compiling the code twice. */
const LEAST_SHARE = 60_000;

/** Exhibits are numbered as they are set, and a page that two stretches share is filled by one thread. */
const isFree = (stretch: Stretch, previous?: Stretch): boolean =>
  !previous?.at(-1)?.isCut &&
  stretch.every((each) => each.matter === 'body' && !leavesPageOpen(each) && !hasExhibits(each));

export function batchesOf(book: Manuscript): Batch[] {
  const stretches = stretchesOf(book);
  const free = new Set(stretches.filter((each, at) => isFree(each, stretches[at - 1])));
  const batches = runsIn(
    stretches,
    (run, next) => free.has(run[0]) && free.has(next) && wordsIn(run.flat()) < WORDS_IN_A_BATCH,
  ).map((run): Batch => ({ stretches: run, isFree: free.has(run[0]), isShared: false }));

  const shared = new Set<Batch>();
  let words = 0;
  for (const [at, batch] of batches.entries()) {
    const before = batches[at - 1];
    // The binder may hold a page back after any other batch, and pages are painted in one order.
    if (words >= HEAD_START && batch.isFree && before?.isFree && !shared.has(before))
      shared.add(batch);
    words += wordsIn(batch.stretches.flat());
  }
  if (wordsIn([...shared].flatMap((batch) => batch.stretches.flat())) >= LEAST_SHARE)
    for (const batch of shared) batch.isShared = true;
  return batches;
}
