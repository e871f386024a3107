import type { Case } from '../edition/edition.ts';
import type { Fault } from '../edition/faults.ts';
import type { Host } from '../host.ts';
import type { Book } from './book.ts';
import { imagesIn } from './exhibits.ts';
import { layOut } from './lay-out.ts';
import type { BookOptions } from './options.ts';
import { blurWarnings, renderImages } from './paint/images.ts';
import { Press } from './paint/press.ts';
import { wrapCover } from './parts/cover/wrap.ts';
import { type Sheet, sheetOf, sidesOf } from './sheets.ts';
import { loadBidi } from './type/bidi.ts';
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
  await press.print(wrap);
  return press.bind([[wrap.page]], await renderImages(book.host, [wrap.page], dotsAnInch));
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

  const layout = layOut(host, kase, options, progress('Setting the type', 0, typeset));
  let press: Press | undefined;
  let step = layout.next();
  for (; !step.done; step = layout.next()) {
    const { book, page } = step.value;
    if (press?.book !== book) press = new Press(book);
    await press.print(sheetOf(page, book.edition, book.geometry));
  }
  const { book, pages, warnings } = step.value;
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
  const bytes = await (press as Press).bind(sides, images, progress('Binding', developed, 1));
  const cover = wrap && (await printCover(book, wrap, dotsAnInch));
  return {
    bytes,
    cover,
    pages: pages.length,
    warnings: [...warnings, ...blurred, ...book.type.warnings()],
  };
}
