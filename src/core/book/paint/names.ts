// Fonts, glyphs and pictures are numbered in the order in which they are first painted. The lists are
// plain data, so that another thread can paint the next pages and hand them back.
import { remembered } from '../../common/lists.ts';
import type { Glyph } from '../type/shape.ts';

/** A glyph gets a code for each text that it stands for, so that each is copied as it was typed. */
export type CodedGlyph = Pick<Glyph, 'id' | 'text'> & { code: number };

export interface NamedFont {
  name: string;
  glyphs: Map<string, CodedGlyph>;
}

export interface Names {
  /** By a font's key. */
  fonts: Map<string, NamedFont>;
  /** By a picture's id. Two pages may share a side of paper, so no two in the book share a name. */
  images: Map<string, string>;
}

export const namedFont = ({ fonts }: Names, key: string): NamedFont =>
  remembered(fonts, key, () => ({ name: `F${fonts.size + 1}`, glyphs: new Map() }));

/** Code 0 is kept for the glyph that stands for any that a font lacks. */
export const codeOf = ({ glyphs }: NamedFont, { id, text }: Glyph): number =>
  remembered(glyphs, `${id} ${text}`, () => ({ id, text, code: glyphs.size + 1 })).code;

export const imageName = ({ images }: Names, id: string): string =>
  remembered(images, id, () => `I${images.size}`);
