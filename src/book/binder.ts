import type { Book, Section } from './book.ts';
import { type Column, pageColumn } from './layout/column.ts';
import { isRecto } from './layout/geometry.ts';
import { type Page, type Tag, tagIn } from './layout/page.ts';
import { paginate } from './layout/paginate.ts';
import { placeLeaf } from './layout/place.ts';
import { lookOf } from './look.ts';
import { backdropOf, furnitureOf, gmNotice } from './parts/stationery.ts';

/** Gathers sections into numbered pages. */
export class Binder {
  readonly pages: Page[] = [];
  readonly #book: Book;

  constructor(book: Book) {
    this.#book = book;
  }

  add(section: Section, tag: Tag = tagIn(this.#book.tag, 'Sect')): void {
    const isBound = !['screen', 'print'].includes(this.#book.edition);
    if (section.opensPart && isBound && !isRecto(this.pages.length + 1)) this.addBlank();
    for (const page of this.#set(section, this.pages.length + 1, tag)) this.pages.push(page);
  }

  /** Holds the pages that a draft takes, for a section of the same length that is known later. */
  reserve(draft: Section): { fill(section: Section): void } {
    const tag = tagIn(this.#book.tag, 'Sect');
    const start = this.pages.length;
    this.add(draft, tag);
    const end = this.pages.length;
    const first = start + this.pages.slice(start).findIndex((page) => page.body.length > 0);
    return {
      fill: (section) => {
        const pages = this.#set(section, first + 1, tag);
        if (pages.length !== end - first) throw new Error(`${section.head} changed its length.`);
        this.pages.splice(first, pages.length, ...pages);
      },
    };
  }

  addBlank(): void {
    const column = this.#columnFor(this.#book.kase.theme, undefined);
    const number = this.pages.length + 1;
    this.pages.push({ number, backdrop: [], body: [], furniture: gmNotice(column, number) });
  }

  #columnFor(theme: Section['theme'], tag: Tag | undefined): Column {
    return pageColumn(this.#book, lookOf(theme, this.#book.edition !== 'screen'), tag);
  }

  #set(section: Section, first: number, tag: Tag): Page[] {
    const { geometry } = this.#book;
    const column = this.#columnFor(section.theme, tag);
    const untagged = { ...column, tag: undefined };
    const height = geometry.height - geometry.top - geometry.bottom;
    return paginate(section.set(column, this.pages), height).map((leaf, index) => {
      const number = first + index;
      return {
        number,
        backdrop: backdropOf(untagged, section, number),
        body: placeLeaf(leaf, number, geometry, column.look.line),
        furniture: furnitureOf(untagged, section, number, index === 0),
      };
    });
  }
}
