// From a case to pages. Nothing here knows of PDF.

import type { Case } from '../edition/edition.ts';
import { type Fault, warning } from '../edition/faults.ts';
import type { Host } from '../host.ts';
import { Binder } from './binder.ts';
import type { Book } from './book.ts';
import { geometryOf } from './layout/geometry.ts';
import { type Page, tagIn } from './layout/page.ts';
import { manuscriptOf } from './manuscript.ts';
import { type BookOptions, defaultSize } from './options.ts';
import { backCoverPage, coverPage } from './parts/cover/page.ts';
import { runsEntriesOn } from './stretches.ts';
import { createTypesetter } from './type/typesetter.ts';
import { INCH, VENDORS, type Vendor } from './vendors.ts';

export interface LaidOut {
  book: Book;
  pages: Page[];
  /** Those that the binder has not yielded. */
  rest: Page[];
  warnings: Fault[];
}

function addCover(binder: Binder): void {
  const { book } = binder;
  if (!VENDORS[book.edition]) binder.pages.push(coverPage(book));
  // The title is then on the right, and so is a dedication after the copyright page.
  if (book.edition === 'booklet' || (book.edition === 'print' && book.kase.dedication))
    binder.addBlank();
}

/** Brings the pages to a number that can be bound, and says how many ruled ones that took. */
function pad(binder: Binder): number {
  const { book } = binder;
  const vendor = VENDORS[book.edition];
  const hasBackCover = book.edition === 'booklet';
  const multiple = hasBackCover ? 4 : vendor ? 2 : 1;
  const wanted = Math.max(
    vendor?.leastPages ?? 0,
    Math.ceil((binder.pages.length + Number(hasBackCover)) / multiple) * multiple,
  );
  // Only the very last page is left blank. Vendors refuse a run of blank pages.
  const ruled = Math.max(0, wanted - binder.pages.length - 1);
  for (let count = 0; count < ruled; count++) binder.addRuled();
  if (hasBackCover) binder.pages.push(backCoverPage(book, wanted));
  if (binder.pages.length < wanted) binder.addBlank();
  return ruled;
}

function lengthWarnings(
  book: Book,
  vendor: Vendor,
  pages: number,
  ruled: number,
  most: number,
): Fault[] {
  if (pages > most) {
    const cause = `The book has ${pages} pages, and ${vendor.name} binds at most ${most}.`;
    const fix = 'Try a larger --size or --story-only, or divide the case in two.';
    const deskFix = 'Try a larger size or the story only, or divide the case in two.';
    return [{ ...warning(cause, fix), deskFix }];
  }
  if (ruled === 0) return [];
  const cause = `${vendor.name} binds at least ${vendor.leastPages} pages, so the book ends with ${ruled} ruled ${ruled === 1 ? 'page' : 'pages'} for notes.`;
  const apart = runsEntriesOn(book) ? ', or `runOn: false` in case.yaml' : '';
  const fix = (size: string) => `For fewer of them, try ${size}${apart}.`;
  return [{ ...warning(cause, fix('--size a5')), deskFix: fix('the size A5') }];
}

/**
 * Yields a binder, to which the caller adds the book's stretches. It yields another if the pages turn
 * out to need other margins.
 */
export function* layOut(
  host: Host,
  kase: Case,
  options: BookOptions = {},
): Generator<Binder, LaidOut> {
  const { edition = 'screen', size = defaultSize(edition), paper = 'white' } = options;
  const type = createTypesetter(host, kase);
  const vendor = VENDORS[edition];

  // A thicker book needs a wider gutter, which may make it thicker still.
  for (let gutter = (vendor?.gutter(0) ?? 0) * INCH; ; ) {
    const geometry = geometryOf(size, edition, gutter, kase.textSize);
    const tag = tagIn(undefined, 'Document');
    const book: Book = { ...manuscriptOf(host, kase, options), edition, geometry, type, tag };
    const binder = new Binder(book);
    addCover(binder);
    yield binder;
    binder.numberContents();
    const ruled = pad(binder);
    const { pages } = binder;
    gutter = (vendor?.gutter(pages.length) ?? 0) * INCH;
    if (gutter > geometry.inner) continue;
    const warnings = vendor
      ? lengthWarnings(book, vendor, pages.length, ruled, vendor.mostPages(size, paper))
      : [];
    return { book, pages, rest: binder.rest(), warnings };
  }
}
