import type { Case, Entry, Theme } from '../edition/edition.ts';
import type { Column } from './layout/column.ts';
import type { Geometry } from './layout/geometry.ts';
import type { Page, Tag } from './layout/page.ts';
import type { Row } from './layout/rows.ts';
import type { BookEdition } from './options.ts';
import type { Typesetter } from './type/typesetter.ts';
import type { Exhibits } from './wording/exhibits.ts';

/** What every part of one book is set with. */
export interface Book {
  kase: Case;
  edition: BookEdition;
  storyOnly: boolean;
  gm: boolean;
  geometry: Geometry;
  type: Typesetter;
  /** The root of its structure. */
  tag: Tag;
  /** The case's entries by path, which is also the anchor of each. */
  entries: ReadonlyMap<string, Entry>;
  exhibits: Exhibits;
}

/** A line of the contents. */
export interface Listing {
  anchor: string;
  /** Such as "Update 3". */
  label?: string;
  title: string;
  /** 0 for a part of the book, and 1 for what is in it. */
  level: number;
}

/** A stretch of the book that begins on a new page. */
export interface Section {
  theme: Theme;
  /** Its running head. With none, it has no page numbers either. */
  head?: string;
  listings: Listing[];
  /** Whether a bound book begins it on a right-hand page. */
  opensPart?: boolean;
  /** How far the Rot has crept into its margins, from 0 to 1. */
  creep?: number;
  /** `earlier` are the pages that come before it. */
  set(column: Column, earlier: readonly Page[]): Row[];
}
