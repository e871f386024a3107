import type { Case } from '../edition/edition.ts';
import type { Fault } from '../edition/faults.ts';
import type { Host, Thread } from '../host.ts';
import { batchesOf } from './batches.ts';
import type { Binder } from './binder.ts';
import type { Book } from './book.ts';
import { imagesIn } from './exhibits.ts';
import { type LaidOut, layOut } from './lay-out.ts';
import type { BookOptions } from './options.ts';
import { blurWarnings, renderImages } from './paint/images.ts';
import { Press } from './paint/press.ts';
import { wrapCover } from './parts/cover/wrap.ts';
import { printBatches } from './print-batches.ts';
import { type Sheet, sidesOf } from './sheets.ts';
import { loadBidi } from './type/bidi.ts';
import { missingWarnings } from './type/typesetter.ts';
import { VENDORS } from './vendors.ts';

export interface SetBook {
  bytes: Uint8Array;
  /** The wrap-around cover, for a vendor. */
  cover?: Uint8Array;
  /** Of the book as it is read, so twice a booklet's printed sides. */
  pages: number;
  warnings: Fault[];
}

async function printCover(book: Book, wrap: Sheet, dotsAnInch: number): Promise<Uint8Array> {
  const press = new Press(book);
  await press.print(press.painter.paint(wrap.page, wrap));
  return press.bind([[wrap.page]], await renderImages(book.host, [wrap.page], dotsAnInch));
}

async function printPages(
  host: Host,
  kase: Case,
  options: BookOptions,
  onProgress: (done: number) => void,
): Promise<LaidOut & { press: Press }> {
  const layout = layOut(host, kase, options);
  const { mechanics, gm, siteUrl } = options;
  let thread: Thread | undefined;
  try {
    for (let step = layout.next(); ; ) {
      const binder = step.value as Binder;
      const [batches, press] = [batchesOf(binder.book), new Press(binder.book)];
      if (batches.some(({ isShared }) => isShared))
        thread ??= host.startThread?.({ kase, options: { mechanics, gm, siteUrl } });
      await printBatches(batches, { binder, press, thread }, onProgress);
      step = layout.next();
      if (!step.done) continue;
      for (const page of step.value.rest) await press.print(press.painter.paint(page));
      return { ...step.value, press };
    }
  } finally {
    thread?.stop();
  }
}

/** Makes a case into a PDF. The same case and options give the same bytes. */
export async function setBook(host: Host, kase: Case, options: BookOptions = {}): Promise<SetBook> {
  await loadBidi(kase);
  // One photograph takes about as long as this many words.
  const photographs = imagesIn(kase).length * 10_000;
  const text =
    1 - photographs / kase.entries.reduce((sum, { words }) => sum + words, photographs + 1);
  const [typeset, developed] = [text * 0.9, 1 - text * 0.1];
  const progress = (stage: string, from: number, to: number) => (done: number) =>
    options.onProgress?.(stage, from + (to - from) * done);

  const { book, pages, warnings, press } = await printPages(
    host,
    kase,
    options,
    progress('Setting the type', 0, typeset),
  );
  const dotsAnInch = book.edition === 'screen' ? 200 : 300;
  const images = await renderImages(
    host,
    pages,
    dotsAnInch,
    progress('Developing photographs', typeset, developed),
  );
  const vendor = VENDORS[book.edition];
  const wrap = vendor && wrapCover(book, vendor, pages.length, options.paper ?? 'white');
  const outside = wrap ? [wrap.page] : [];
  const blurred = book.edition === 'screen' ? [] : blurWarnings([...pages, ...outside]);

  const sides = sidesOf(pages, book.edition);
  const bytes = await press.bind(sides, images, progress('Binding', developed, 1));
  const cover = wrap && (await printCover(book, wrap, dotsAnInch));
  return {
    bytes,
    cover,
    pages: pages.length,
    warnings: [...warnings, ...blurred, ...missingWarnings(book.type)],
  };
}
