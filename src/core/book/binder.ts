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
import { leavesPageOpen, mayShareAPage, opensOnRight, type Stretch } from './stretches.ts';
import { VENDORS } from './vendors.ts';

/** What a page holds, and the section that its first row belongs to. */
interface FilledPage extends PageContent {
  section: Section;
}

/** A stretch whose lines are set, and which has no pages yet. */
export interface Galley {
  stretch: Stretch;
  /** One for each section. */
  tags: Tag[];
  rows: Row[];
}

/** Gathers runs of sections into numbered pages. */
export class Binder {
  readonly pages: Page[] = [];
  readonly book: Book;
  /** The last page, if the next stretch may begin on it, and the section that ends there. */
  #last?: { page: FilledPage; section: Section };
  #contents?: Galley & { start: number; count: number };
  /** How many pages have been yielded or passed over. */
  #passed = 0;

  constructor(book: Book) {
    this.book = book;
  }

  /** Only the contents and the index depend on the pages so far. */
  set(stretch: Stretch, tags = stretch.map(() => tagIn(undefined, 'Sect'))): Galley {
    const rows = stretch.flatMap((section, at) => {
      const own = setSection(this.#columnFor(section, tags[at]), section, this.pages);
      (own[0] as Row).section = section;
      return own;
    });
    return { stretch, tags, rows };
  }

  /** Yields each page that is final. */
  *add(galley: Galley): Generator<Page> {
    const [first] = galley.stretch;
    const { edition } = this.book;
    const hasSides = first.kind === 'dedication' ? edition !== 'screen' : edition in VENDORS;
    if (opensOnRight(first) && hasSides && !isRecto(this.pages.length + 1)) this.addBlank();
    const last = this.#last;
    const shared = last && mayShareAPage(last.section, first) ? last.page : undefined;
    const start = this.pages.length + (shared ? 0 : 1);
    this.#attach(galley.tags);
    const filled = this.#fill(galley, start, shared);
    const section = galley.stretch.at(-1) as Section;
    this.#last = leavesPageOpen(section)
      ? { page: filled.at(-1) as FilledPage, section }
      : undefined;
    if (first.kind === 'contents') this.#contents = { ...galley, start, count: filled.length };
    // Each is taken off the list, so that its rows are free once it has been printed.
    for (let number = start; filled.length > 0; number++) {
      this.#place(filled.shift() as FilledPage, number);
      for (; this.#passed < number - (this.#last ? 1 : 0); this.#passed++) {
        const page = this.pages[this.#passed] as Page;
        if (!this.#isInContents(page)) yield page;
      }
    }
  }

  /** Goes on after `count` pages, which another binder has filled and yielded. */
  skipTo(count: number, pages: Page[] = [], tags: Tag[] = []): void {
    this.#passed = this.pages.length = count;
    for (const page of pages) this.pages[page.number - 1] = page;
    this.#attach(tags);
  }

  /** Sets the contents again, once all pages are known. They take the same room as before. */
  numberContents(): void {
    if (!this.#contents) return;
    const { stretch, tags, start, count } = this.#contents;
    const filled = this.#fill(this.set(stretch, tags), start);
    if (filled.length !== count) throw new Error('The contents changed their length.');
    for (const [at, page] of filled.entries()) this.#place(page, start + at);
  }

  /** The pages that `add` has not yielded. */
  rest(): Page[] {
    return this.pages.filter((page, at) => at >= this.#passed || this.#isInContents(page));
  }

  #attach(tags: Tag[]): void {
    const parent = this.book.tag;
    for (const tag of tags) Object.assign(tag, { parent, order: parent.size++ });
  }

  #isInContents({ number }: Page): boolean {
    const { start = 0, count = 0 } = this.#contents ?? {};
    return number >= start && number < start + count;
  }

  addBlank(): void {
    const number = this.pages.length + 1;
    const headAndFoot = gmNotice(this.#columnFor(this.book.kase), number);
    this.pages.push({ number, backdrop: [], body: [], headAndFoot });
  }

  addRuled(): void {
    this.pages.push(ruledPage(this.#columnFor(this.book.kase), this.pages.length + 1));
  }

  #columnFor({ look }: Pick<Section, 'look'>, tag?: Tag): Column {
    return pageColumn(this.book, styleOf(look, this.book.edition !== 'screen'), tag);
  }

  /** With a `shared` page, the first page that it gives is that one, with whatever fitted added. */
  #fill({ stretch, rows: set }: Galley, start: number, shared?: FilledPage): FilledPage[] {
    // The galley would otherwise keep every row until the last page.
    const rows = set.splice(0);
    if (shared) {
      const taken = row(heightOf(shared.rows) + roomFor(shared.footnotes));
      rows.unshift({ ...taken, after: shared.rows.at(-1)?.after ?? 0 });
    }
    let current: Section = stretch[0];
    return paginate(rows, this.book.geometry, start).map((content, at) => {
      const section = content.rows[0]?.section ?? current;
      current = content.rows.findLast((each) => each.section)?.section ?? current;
      if (shared && at === 0)
        return {
          ...shared,
          rows: [...shared.rows, ...content.rows.slice(1)],
          footnotes: [...shared.footnotes, ...content.footnotes],
        };
      return { ...content, section };
    });
  }

  #place(page: FilledPage, number: number): void {
    const column = this.#columnFor(page.section);
    this.pages[number - 1] = {
      number,
      backdrop: backdropOf(column, page.section, number, page),
      body: placeContent(page, number, this.book.geometry, column.look.line),
      headAndFoot: headAndFootOf(column, page.section, number, page.rows[0]?.section !== undefined),
    };
  }
}
