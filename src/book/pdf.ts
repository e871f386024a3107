import type { Case } from '../edition/edition.ts';
import type { Fault } from '../edition/faults.ts';
import { layOut } from './lay-out.ts';
import type { BookOptions } from './options.ts';
import { paintDocument } from './paint/document.ts';
import { renderImages } from './paint/images.ts';
import { wrapCover } from './parts/cover/wrap.ts';
import { sheetsOf } from './sheets.ts';
import { VENDORS } from './vendors.ts';

export interface SetBook {
  bytes: Buffer;
  /** The wrap-around cover, for a vendor. */
  cover?: Buffer;
  /** Of the book as it is read, so twice a booklet's printed sides. */
  pages: number;
  warnings: Fault[];
}

/** Makes a case into a PDF. The same case and options give the same bytes. */
export async function setBook(kase: Case, options: BookOptions = {}): Promise<SetBook> {
  const progress = (stage: string, from: number, to: number) => (done: number) =>
    options.onProgress?.(stage, from + (to - from) * done);

  const { book, pages, warnings } = layOut(kase, options, progress('Setting the type', 0, 0.6));
  const dotsAnInch = book.edition === 'screen' ? 200 : 300;
  const images = await renderImages(
    pages,
    dotsAnInch,
    progress('Developing photographs', 0.6, 0.7),
  );
  const sheets = sheetsOf(pages, book.edition, book.geometry);
  const bytes = await paintDocument(book, sheets, images, progress('Printing the pages', 0.7, 1));

  const vendor = VENDORS[book.edition];
  const wrap = vendor && wrapCover(book, vendor, pages.length, options.paper ?? 'white');
  const cover = wrap && (await paintDocument(book, [wrap], new Map(), () => {}));
  return { bytes, cover, pages: pages.length, warnings: [...warnings, ...book.type.warnings()] };
}
