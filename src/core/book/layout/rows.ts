// Everything that flows down a page is a list of rows, and a page may end only between two of them.
import type { Section } from '../plan.ts';
import { type Mark, moved } from './page.ts';

/** Draws a box behind the rows of it that share a page. It may have begun earlier, or go on. */
export type Frame = (height: number, opens: boolean, closes: boolean) => Mark[];

export interface Row {
  height: number;
  /** From the row's top left corner, which lies `x` into the column. */
  marks: Mark[];
  x: number;
  /** The space that it wants above and below. Neighbours share the larger, and a page drops it. */
  before: number;
  after: number;
  /** How much the space above it may grow, to bring a page to its depth. */
  growth?: number;
  /** Whether it must share a page with the next row. */
  keep: boolean;
  /** What it costs to end a page after it, in the units of `paginate.ts`. */
  penalty?: number;
  /** The section that begins with it. */
  section?: Section;
  /** Whether it is a line of text, which may close up a little to save a page. */
  isLine?: boolean;
  /** Of a picture: the height that `fit` can shrink it to, and whether it may wait for the next page. */
  least?: number;
  floats?: boolean;
  /** Whether the page ends here, unless nothing is on it yet or nothing follows. */
  endsPage?: boolean;
  /** Whether it spans the margin column as well as the text. */
  wide?: boolean;
  /** The boxes that it lies in, outermost first. */
  frames?: Framing[];
  footnotes?: Row[][];
  asides?: Row[][];
  /** Repeated above it when it begins a page: a table's head. */
  head?: Row;
  /** Divides or shrinks it, so that the first of the rows that replace it fits `room`. */
  fit?: (room: number) => Row[] | undefined;
}

export interface Framing {
  frame: Frame;
  x: number;
  opens: boolean;
  closes: boolean;
}

export const row = (height: number, marks: Mark[] = []): Row => ({
  height,
  marks,
  x: 0,
  before: 0,
  after: 0,
  keep: false,
  isLine: false,
});

export const gapBetween = (above: Row | undefined, below: Row): number =>
  above ? Math.max(above.after, below.before) : 0;

export const heightOf = (rows: Row[]): number =>
  rows.reduce((sum, each, index) => sum + gapBetween(rows[index - 1], each) + each.height, 0);

// The functions below change the rows that they are given, and return them.

export function spaced(rows: Row[], before: number, after = before): Row[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (first) first.before = Math.max(first.before, before);
  if (last) last.after = Math.max(last.after, after);
  return rows;
}

export function indented(rows: Row[], by: number): Row[] {
  for (const each of rows) {
    each.x += by;
    for (const framing of each.frames ?? []) framing.x += by;
  }
  return rows;
}

/** Keeps the rows on one page with whatever follows them. */
export function keptWithNext(rows: Row[]): Row[] {
  for (const each of rows) each.keep = true;
  return rows;
}

/** Keeps the rows on one page, if a page can hold them. */
export function together(rows: Row[]): Row[] {
  keptWithNext(rows.slice(0, -1));
  return rows;
}

/** Shares of a page. A short block always stays on one page, and a longer one where that costs little. */
const SHORT_BLOCK = 0.27;
const MIDDLE_BLOCK = 0.6;
const DIVIDED_BLOCK_COST = 10;

/** Keeps a letter, a transcript or the like on one page, as far as its length allows. */
export function undivided(rows: Row[], pageHeight: number): Row[] {
  const share = heightOf(rows) / pageHeight;
  if (share <= SHORT_BLOCK) return together(rows);
  for (const each of share <= MIDDLE_BLOCK ? rows.slice(0, -1) : [])
    each.penalty = DIVIDED_BLOCK_COST;
  return rows;
}

export function widened(rows: Row[]): Row[] {
  for (const each of rows) each.wide = true;
  return rows;
}

/** Adds marks, measured from the column's edge, to the start of the first row. */
export function prefixed(rows: Row[], marks: Mark[]): Row[] {
  // A row that can be refitted is drawn afresh then, so it cannot carry them.
  if (!rows[0] || rows[0].fit) {
    const { before = 0 } = rows[0] ?? {};
    if (rows[0]) rows[0].before = 0;
    rows.unshift({ ...row(0), before, keep: rows.length > 0 });
  }
  const first = rows[0] as Row;
  first.marks = [...marks.map((mark) => moved(mark, -first.x, 0)), ...first.marks];
  return rows;
}

/** Puts rows in a box that can break across pages, with room above and below them. */
export function framed(rows: Row[], frame: Frame, padding = 0): Row[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (first) first.before = 0;
  if (last) Object.assign(last, { after: 0, keep: true });
  const all = [{ ...row(padding), keep: true }, ...rows, row(padding)];
  all.forEach((each, index) => {
    const framing = { frame, x: 0, opens: index === 0, closes: index === all.length - 1 };
    each.frames = [framing, ...(each.frames ?? [])];
  });
  return all;
}
