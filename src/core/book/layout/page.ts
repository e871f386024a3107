// What layout yields and the painter draws. Lengths are in points, from the top left of the page as
// it is trimmed.
import type { Ink, Matrix, Shape } from '../../art/shapes.ts';
import type { Image } from '../../edition/prose.ts';
import type { Font } from '../type/fonts.ts';
import type { Piece } from '../type/shape.ts';

/** An element of the structure that a screen reader follows. A mark with none is decoration. */
export interface Tag {
  /** A standard structure type of PDF, such as `P` or `TD`. */
  role: string;
  parent?: Tag;
  /** Its place among its siblings, and how many children it has been given. */
  order: number;
  size: number;
  alt?: string;
}

export const tagIn = (parent: Tag | undefined, role: string, alt?: string): Tag => ({
  role,
  parent,
  order: parent ? parent.size++ : 0,
  size: 0,
  alt,
});

export interface Link {
  to: { url: string } | { anchor: string };
  /** What a screen reader says of it. */
  label: string;
  tag: Tag;
  /** The path of the entry that the index should list this page under. */
  mentions?: string;
}

/** An ink with no colour is left unprinted. */
export type Inks = Partial<Record<Ink, string>>;

interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

export interface TextMark extends Point {
  /** `y` is its baseline. */
  type: 'text';
  width: number;
  font: Font;
  size: number;
  colour: string;
  /** A number moves the pen to the right, in thousandths of an em. */
  parts: (Piece | number)[];
  tag?: Tag;
}

export interface Paint {
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  dash?: number[];
  radius?: number;
  tag?: Tag;
}

export type RectMark = Area & Paint & { type: 'rect' };
/** Its shapes hold no text, and are transformed about the mark's own corner. */
export type ArtMark = Area & {
  type: 'art';
  transform: Matrix;
  shapes: Shape[];
  inks: Inks;
  tag?: Tag;
};
/** With `fills`, the picture keeps its shape and is cropped to the area, around its middle. */
export type ImageMark = Area & { type: 'image'; image: Image; tag?: Tag; fills?: boolean };
export type LinkMark = Area & Link & { type: 'link' };
/** A place that links, the contents and bookmarks can lead to. Bookmarks nest by `level`. */
export type AnchorMark = Point & {
  type: 'anchor';
  id: string;
  bookmark?: { title: string; level: number };
};
/** Holds the place in the structure of something with nothing to show, such as an empty cell. */
export type BlankMark = Point & { type: 'blank'; tag: Tag };
/** Marks placed from this point, and turned clockwise about it. */
export type TurnedMark = Point & { type: 'turned'; degrees: number; marks: Mark[] };

export type Mark =
  TextMark | RectMark | ArtMark | ImageMark | LinkMark | AnchorMark | BlankMark | TurnedMark;

export interface Page {
  /** Counted from 1, as printed. Odd pages lie on the right. */
  number: number;
  /** The paper, and whatever else may run off its edge. */
  backdrop: Mark[];
  /** In reading order. */
  body: Mark[];
  /** The running head and the page number. */
  headAndFoot: Mark[];
}

/** The anchor that every page has. */
export const pageAnchor = (number: number): string => `/page/${number}`;

export const rect = (
  x: number,
  y: number,
  width: number,
  height: number,
  { fill, stroke, strokeWidth, dash, radius, tag }: Paint,
): RectMark => ({
  type: 'rect',
  x,
  y,
  width,
  height,
  fill,
  stroke,
  strokeWidth,
  dash,
  radius,
  tag,
});

export const inset = ({ x, y, width, height }: Area, by: number): Area => ({
  x: x + by,
  y: y + by,
  width: width - by * 2,
  height: height - by * 2,
});

export function moved<M extends Mark>(mark: M, dx: number, dy: number): M {
  const [x, y] = [mark.x + dx, mark.y + dy];
  if (mark.type !== 'text') return { ...mark, x, y };
  // Most marks are text, and copying by name is several times quicker.
  const { type, width, font, size, colour, parts, tag } = mark;
  return { type, x, y, width, font, size, colour, parts, tag } satisfies TextMark as M;
}

export const shifted = (marks: Mark[], dx: number, dy: number): Mark[] =>
  marks.map((mark) => moved(mark, dx, dy));

/** A copy to look at only: no reader hears it, and nothing leads to or from it. */
export const asDecoration = (marks: Mark[]): Mark[] =>
  marks.flatMap((mark): Mark[] => {
    if (mark.type === 'link' || mark.type === 'anchor' || mark.type === 'blank') return [];
    if (mark.type === 'turned') return [{ ...mark, marks: asDecoration(mark.marks) }];
    return [{ ...mark, tag: undefined }];
  });

export const imageMarks = (marks: Mark[]): ImageMark[] =>
  marks.flatMap((mark) =>
    mark.type === 'turned' ? imageMarks(mark.marks) : mark.type === 'image' ? [mark] : [],
  );
