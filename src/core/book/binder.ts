import type { Book } from './book.ts';
import { type Column, pageColumn } from './layout/column.ts';
import { isRecto } from './layout/geometry.ts';
import { type Page, type Tag, tagIn } from './layout/page.ts';
import { type PageContent, roomFor } from './layout/page-ends.ts';
import { paginate } from './layout/paginate.ts';
import { placeContent } from './layout/place.ts';
import { heightOf, type Row, row } from './layout/rows.ts';
import { styleOf } from './look.ts';
import { setSection } from './parts/section.ts';
import { backdropOf, gmNotice, headAndFootOf, ruledPage } from './parts/stationery.ts';
import type { Section } from './plan.ts';
import { mayShareAPage, opensOnRight, type Stretch } from './stretches.ts';
import { VENDORS } from './vendors.ts';

/** What a page holds, and the section that its first row belongs to. */
interface FilledPage extends PageContent {
  section: Section;
}

/** Gathers runs of sections into numbered pages. */
export class Binder {
  readonly pages: Page[] = [];
  readonly #book: Book;
  /** The last page, and the section that ends on it. */
  #last?: { page: FilledPage; section: Section };
  #contents?: { stretch: Stretch; tags: Tag[]; start: number; count: number };
  /** How many pages `add` has yielded or passed over. */
  #passed = 0;

  constructor(book: Book) {
    this.#book = book;
  }

  /** Yields the pages that are final. Its last is not, since the next run may begin on it. */
  *add(stretch: Stretch): Generator<Page> {
    const [first] = stretch;
    const { edition } = this.#book;
    const hasSides = first.kind === 'dedication' ? edition !== 'screen' : edition in VENDORS;
    if (opensOnRight(first) && hasSides && !isRecto(this.pages.length + 1)) this.addBlank();
    const last = this.#last;
    const shared = last && mayShareAPage(last.section, first) ? last.page : undefined;
    const start = this.pages.length + (shared ? 0 : 1);
    const tags = stretch.map(() => tagIn(this.#book.tag, 'Sect'));
    const filled = this.#fill(stretch, tags, start, shared);
    this.#last = { page: filled.at(-1) as FilledPage, section: stretch.at(-1) as Section };
    if (first.kind === 'contents') this.#contents = { stretch, tags, start, count: filled.length };
    // Each is taken off the list, so that its rows are free once it has been printed.
    for (let number = start; filled.length > 0; number++) {
      this.#place(filled.shift() as FilledPage, number);
      for (; this.#passed < number - 1; this.#passed++) {
        const page = this.pages[this.#passed] as Page;
        if (!this.#isInContents(page)) yield page;
      }
    }
  }

  /** Sets the contents again, once all pages are known. They take the same room as before. */
  numberContents(): void {
    if (!this.#contents) return;
    const { stretch, tags, start, count } = this.#contents;
    const filled = this.#fill(stretch, tags, start);
    if (filled.length !== count) throw new Error('The contents changed their length.');
    for (const [at, page] of filled.entries()) this.#place(page, start + at);
  }

  /** The pages that `add` has not yielded. */
  rest(): Page[] {
    return this.pages.filter((page, at) => at >= this.#passed || this.#isInContents(page));
  }

  #isInContents({ number }: Page): boolean {
    const { start = 0, count = 0 } = this.#contents ?? {};
    return number >= start && number < start + count;
  }

  addBlank(): void {
    const number = this.pages.length + 1;
    const headAndFoot = gmNotice(this.#columnFor(this.#book.kase), number);
    this.pages.push({ number, backdrop: [], body: [], headAndFoot });
  }

  addRuled(): void {
    this.pages.push(ruledPage(this.#columnFor(this.#book.kase), this.pages.length + 1));
  }

  #columnFor({ look }: Pick<Section, 'look'>, tag?: Tag): Column {
    return pageColumn(this.#book, styleOf(look, this.#book.edition !== 'screen'), tag);
  }

  /** With a `shared` page, the first page that it gives is that one, with whatever fitted added. */
  #fill(stretch: Stretch, tags: Tag[], start: number, shared?: FilledPage): FilledPage[] {
    const rows = stretch.flatMap((section, at) => {
      const own = setSection(this.#columnFor(section, tags[at]), section, this.pages);
      (own[0] as Row).section = section;
      return own;
    });
    if (shared) {
      const taken = row(heightOf(shared.rows) + roomFor(shared.footnotes));
      rows.unshift({ ...taken, after: shared.rows.at(-1)?.after ?? 0 });
    }
    let current: Section = stretch[0];
    return paginate(rows, this.#book.geometry, start).map((content, at) => {
      const section = content.rows[0]?.section ?? current;
      current = content.rows.findLast((each) => each.section)?.section ?? current;
      if (shared && at === 0)
        return { ...shared, rows: [...shared.rows, ...content.rows.slice(1)] };
      return { ...content, section };
    });
  }

  #place(page: FilledPage, number: number): void {
    const column = this.#columnFor(page.section);
    this.pages[number - 1] = {
      number,
      backdrop: backdropOf(column, page.section, number, page),
      body: placeContent(page, number, this.#book.geometry, column.look.line),
      headAndFoot: headAndFootOf(column, page.section, number, page.rows[0]?.section !== undefined),
    };
  }
}
