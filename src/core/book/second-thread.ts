// The second thread of a long book. It sets the lines of a batch while the first is at work on the one
// before. It is then told the page number and the names so far, so its pages are those of one thread.
import type { Case } from '../edition/edition.ts';
import type { Host } from '../host.ts';
import { type Batch, batchesOf } from './batches.ts';
import { Binder, type Galley } from './binder.ts';
import type { Book } from './book.ts';
import { type Tag, tagIn } from './layout/page.ts';
import { manuscriptOf } from './manuscript.ts';
import type { BookOptions } from './options.ts';
import type { Names } from './paint/names.ts';
import { type Painted, Painter } from './paint/painter.ts';
import { loadBidi } from './type/bidi.ts';
import { createTypesetter } from './type/typesetter.ts';

export type Setting = Pick<Book, 'edition' | 'geometry'>;

export interface PaintedBatch {
  painted: Painted[];
  /** One for each section. */
  tags: Tag[];
  names: Names;
  missing: Set<string>;
}

/** Calls are carried out in the order in which they were made. */
export interface SecondThread {
  /** Starts the book, or starts it again with other margins. */
  begin(setting: Setting): void;
  /** `batch` is a place in `batchesOf`. */
  set(batch: number): void;
  /** Makes pages of what was last set, to follow `count` others. */
  paint(count: number, names: Names): PaintedBatch;
}

export async function secondThread(
  host: Host,
  kase: Case,
  options: BookOptions,
): Promise<SecondThread> {
  await loadBidi(kase);
  const manuscript = manuscriptOf(host, kase, options);
  const batches = batchesOf(manuscript);
  const type = createTypesetter(host, kase);
  let binder: Binder;
  let painter: Painter;
  let galleys: Galley[];
  return {
    begin(setting) {
      const book: Book = { ...manuscript, ...setting, type, tag: tagIn(undefined, 'Document') };
      [binder, painter] = [new Binder(book), new Painter(book)];
    },
    set(batch) {
      galleys = (batches[batch] as Batch).stretches.map((stretch) => binder.set(stretch));
    },
    paint(count, names) {
      binder.skipTo(count);
      painter.names = names;
      const pages = galleys.flatMap((galley) => [...binder.add(galley)]);
      const painted = pages.map((page) => painter.paint(page));
      return { painted, tags: galleys.flatMap(({ tags }) => tags), names, missing: type.missing };
    },
  };
}
