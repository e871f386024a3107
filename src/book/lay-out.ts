// From a case to pages. Nothing here knows of PDF.
import type { Case } from '../edition/edition.ts';
import { type Fault, warning } from '../edition/faults.ts';
import { Binder } from './binder.ts';
import type { Book } from './book.ts';
import { geometryOf } from './layout/geometry.ts';
import { type Page, tagIn } from './layout/page.ts';
import { type BookOptions, defaultSize } from './options.ts';
import { contentsSection } from './parts/contents.ts';
import { coverPage } from './parts/cover/front.ts';
import { planSections } from './parts/plan.ts';
import { titleSection } from './parts/title-page.ts';
import { createTypesetter } from './type/typesetter.ts';
import { INCH, VENDORS } from './vendors.ts';

export interface LaidOut {
  book: Book;
  pages: Page[];
  warnings: Fault[];
}

function setPages(book: Book, onProgress: (done: number) => void): Page[] {
  const vendor = VENDORS[book.edition];
  const binder = new Binder(book);
  const sections = planSections(book);
  if (!vendor) binder.pages.push(coverPage(book));
  if (book.edition === 'booklet') binder.addBlank();
  binder.add(titleSection(book));

  // The contents take the same room whatever their numbers are, so they are set again at the end.
  const contents = binder.reserve(contentsSection(book, sections, []));
  sections.forEach((section, index) => {
    onProgress(index / sections.length);
    binder.add(section);
  });
  contents.fill(contentsSection(book, sections, binder.pages));

  const multiple = book.edition === 'booklet' ? 4 : vendor ? 2 : 1;
  while (binder.pages.length % multiple !== 0 || binder.pages.length < (vendor?.leastPages ?? 0)) {
    binder.addBlank();
  }
  return binder.pages;
}

export function layOut(
  kase: Case,
  options: BookOptions = {},
  onProgress = (_done: number) => {},
): LaidOut {
  const {
    edition = 'screen',
    size = defaultSize(edition),
    storyOnly = false,
    gm = false,
  } = options;
  const type = createTypesetter(kase.language, kase.fonts);
  const entries = new Map(kase.entries.map((entry) => [entry.path, entry]));
  const vendor = VENDORS[edition];

  // A thicker book needs a wider gutter, which may make it thicker still.
  for (let gutter = (vendor?.gutter(0) ?? 0) * INCH; ; ) {
    const geometry = geometryOf(size, edition, gutter);
    const tag = tagIn(undefined, 'Document');
    const book: Book = {
      kase,
      edition,
      storyOnly,
      gm,
      geometry,
      type,
      tag,
      entries,
      exhibits: new Map(),
    };
    const pages = setPages(book, onProgress);
    gutter = (vendor?.gutter(pages.length) ?? 0) * INCH;
    if (gutter > geometry.inner) continue;
    const warnings: Fault[] = [];
    if (vendor && pages.length > vendor.mostPages) {
      const cause = `The book has ${pages.length} pages, and ${vendor.name} binds at most ${vendor.mostPages}.`;
      warnings.push(
        warning(cause, 'Try a larger --size or --story-only, or divide the case in two.'),
      );
    }
    return { book, pages, warnings };
  }
}
