// How pages lie on the paper that is printed.
import { type Geometry, isRecto } from './layout/geometry.ts';
import type { Area, Page } from './layout/page.ts';
import type { BookEdition } from './options.ts';
import { BLEED, INCH, VENDORS } from './vendors.ts';

/** One side of a sheet of paper, which is one page of the PDF file, with a page of the book on it. */
export interface Sheet {
  width: number;
  height: number;
  /** What is left once the bleed is cut away. */
  trim?: Area;
  page: Page;
  /** Where that page's corner is. */
  x: number;
  y: number;
}

/** The page numbers on each side of each sheet, left then right, from the outermost sheet in. */
const bookletOrder = (count: number): [number, number][] =>
  Array.from({ length: count / 2 }, (_, side) =>
    side % 2 === 0 ? [count - side, side + 1] : [side + 1, count - side],
  );

/** The pages on each side of paper. */
export const sidesOf = (pages: Page[], edition: BookEdition): Page[][] =>
  edition === 'booklet'
    ? bookletOrder(pages.length).map((side) => side.map((number) => pages[number - 1] as Page))
    : pages.map((page) => [page]);

export function sheetOf(page: Page, edition: BookEdition, { width, height }: Geometry): Sheet {
  if (edition === 'booklet')
    return { width: width * 2, height, page, x: isRecto(page.number) ? width : 0, y: 0 };
  const vendor = VENDORS[edition];
  if (!vendor) return { width, height, page, x: 0, y: 0 };
  const bleed = BLEED * INCH;
  const x = vendor.bleedsInside || !isRecto(page.number) ? bleed : 0;
  return {
    width: width + bleed * (vendor.bleedsInside ? 2 : 1),
    height: height + bleed * 2,
    trim: { x, y: bleed, width, height },
    page,
    x,
    y: bleed,
  };
}
