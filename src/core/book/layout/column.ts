import type { Book } from '../book.ts';
import type { LookStyle } from '../look.ts';
import { type Alignment, type LineOptions, setParagraph } from '../type/paragraph.ts';
import type { Span, Style } from '../type/spans.ts';
import { type Mark, type Tag, tagIn } from './page.ts';
import type { Row } from './rows.ts';
import { stack } from './stack.ts';

/** Where something is being set, and in what type. */
export interface Column {
  book: Book;
  look: LookStyle;
  width: number;
  style: Style;
  leading: number;
  align: Alignment;
  /** What is set here goes under this in the structure; with none, it is decoration. */
  tag: Tag | undefined;
}

export function pageColumn(book: Book, look: LookStyle, tag: Tag | undefined): Column {
  const { measure, size, leading } = book.geometry;
  const style: Style = { family: 'serif', size, colour: look.inks.ink };
  return { book, look, width: measure, style, leading, align: 'justify', tag };
}

export const within = <C extends Column>(column: C, role: string): C => ({
  ...column,
  tag: column.tag && tagIn(column.tag, role),
});

/** The same column in other type. `scale` is of the story's size, and `lines` of the new size. */
export function retyped<C extends Column>(
  column: C,
  style: Partial<Style>,
  scale?: number,
  lines = 1.35,
): C {
  const { size: story, smallest } = column.book.geometry;
  const size = scale ? Math.max(smallest, story * scale) : column.style.size;
  const leading = scale ? size * lines : column.leading;
  return { ...column, style: { ...column.style, ...style, size }, leading };
}

const PLAIN = { bold: false, italic: false, capitals: false };

/** The type of a heading. */
export const display = <C extends Column>(column: C, scale: number): C => ({
  ...retyped(column, { ...PLAIN, ...column.look.display }, scale * column.look.displayScale, 1.22),
  align: 'start',
});

/** The small capitals that are printed on a form. */
export const labelType = <C extends Column>(column: C, colour = column.look.inks.faint): C => ({
  ...retyped(
    column,
    { ...PLAIN, family: column.look.small, bold: true, capitals: true, colour },
    column.look.small === 'mono' ? 0.74 : 0.66,
  ),
  align: 'start',
});

/** The small print that a form is filled in with. */
export const typed = <C extends Column>(column: C, scale = 0.8): C => ({
  ...retyped(column, { ...PLAIN, family: column.look.small }, scale),
  align: 'start',
});

/** Text so narrow that justifying it would tear holes in it is set ragged. */
const LEAST_TO_JUSTIFY = 19;

/** Sets spans under the column's own tag. */
export function setSpans(column: Column, spans: Span[], options: LineOptions = {}): Row[] {
  const { width, leading, tag, book } = column;
  const { size } = column.style;
  const isCramped = column.align === 'justify' && width < size * LEAST_TO_JUSTIFY;
  const align = isCramped ? 'start' : column.align;
  const { indent, verbatim } = options;
  return setParagraph(spans, book.type, { width, size, leading, align, tag, indent, verbatim });
}

export function spanOf(column: Column, text: string, changes?: Partial<Style>): Span {
  const { smallest } = column.book.geometry;
  const style = changes ? { ...column.style, ...changes } : column.style;
  return { text, style: style.size < smallest ? { ...style, size: smallest } : style };
}

/** A paragraph of plain text. */
export const setText = (column: Column, text: string, role = 'P'): Row[] =>
  setSpans(within(column, role), [spanOf(column, text)]);

/** Text at a fixed place, from its top left corner. */
export const textAt = (column: Column, text: string, x: number, y: number): Mark[] =>
  stack(setText(column, text), x, y).marks;

/** The width of a short text on one line. */
export const widthOf = ({ book, style }: Column, text: string): number =>
  (book.type.face(style)(text).width * style.size) / 1000 +
  (text.split(' ').length * style.size) / 20;

/** As much of a text as one line holds, for a place where it is only repeated. */
export function shortened(column: Column, text: string): string {
  const line = text.replaceAll('\n', ' ');
  if (line.length < 200 && widthOf(column, text) <= column.width) return line;
  const signs = [...line];
  signs.length = Math.min(signs.length, 200);
  while (signs.length > 0 && widthOf(column, `${signs.join('')}…`) > column.width) signs.pop();
  return `${signs.join('').trimEnd()}…`;
}

/** However deep the nesting, a column keeps this many ems. */
const LEAST_WIDTH = 9;

/** A column inset from both sides, as far as there is room, and the inset that it got on the left. */
export function narrowed<C extends Column>(column: C, left: number, right = 0): [C, number] {
  const spare = Math.max(0, column.width - column.style.size * LEAST_WIDTH);
  const share = Math.min(1, Math.max(spare, column.width * 0.012) / (left + right));
  return [{ ...column, width: column.width - (left + right) * share }, left * share];
}

/** Spans with a separator between them. */
export const joined = (column: Column, spans: Span[], separator: string): Span[] =>
  spans.flatMap((span, index) => (index ? [spanOf(column, separator), span] : [span]));
