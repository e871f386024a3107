import { remembered } from '../../common/lists.ts';
import type { Host } from '../../host.ts';
import { bundledFont, type Family, type Font, typefaceCut } from './fonts.ts';
import { graphemes } from './segments.ts';
import { type Piece, shapePiece } from './shape.ts';

export interface Cut {
  family: Family;
  bold?: boolean;
  italic?: boolean;
  /** Shown in capitals, while the text layer keeps the letters as they were typed. */
  capitals?: boolean;
}

export interface Word {
  text: string;
  /** From left to right, a piece for each change of font. */
  pieces: Piece[];
  /** The first of them, which is nearly always the only one, and is quicker to reach here. */
  first: Piece | undefined;
  /** How many there are. */
  count: number;
  /** In thousandths of an em. */
  width: number;
  /** Where it may be divided, once that has been asked. */
  hyphens: number[] | undefined;
}

/** Shapes a word, once, taking each character from the first font that has it. */
export type Face = (text: string, rtl?: boolean) => Word;

export interface Fallbacks {
  host: Host;
  language: string;
  ownFonts: Font[];
  /** The place among them of the face that replaces the serif. */
  typeface?: number;
  /** Gathers the characters that no font has. */
  missing: Set<string>;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f|\u20e3/u;
const ASCII = /^[ -~]*$/;
const ALEF = { hebrew: '\u05d0', arabic: '\u0627' };
const REPLACEMENT = '\ufffd';

const covers = (font: Font, text: string): boolean =>
  [...text].every((sign) => font.shaper.glyph(sign.codePointAt(0) ?? 0) || INVISIBLE.test(sign));

export function createFace(
  cut: Cut,
  { host, language, ownFonts, typeface, missing }: Fallbacks,
): Face {
  const { family, bold = false, italic = false } = cut;
  const mismatch = (font: Font): number => +(font.bold !== bold) * 2 + +(font.italic !== italic);
  const own = ownFonts.toSorted((a, b) => mismatch(a) - mismatch(b)).map((font) => () => font);
  const chosen = family === 'serif' ? typefaceCut(ownFonts, typeface, bold, italic) : undefined;
  const first = (): Font => chosen ?? bundledFont(host, family, bold, italic);
  const serif = (): Font => bundledFont(host, 'serif', bold, italic);
  const symbols = (): Font => bundledFont(host, 'symbols', bold);
  const emoji = (): Font => bundledFont(host, 'emoji');
  const usual = [first, serif, ...own, symbols, emoji];
  // Punctuation stays in the font of its right-to-left words, or extractors split the line there.
  const rightToLeft = [
    ...own.filter((open) => covers(open(), ALEF.hebrew) || covers(open(), ALEF.arabic)),
    symbols,
    ...usual,
  ];

  function stretches(text: string, rtl: boolean): { font?: Font; length: number }[] {
    if (text && !rtl && !chosen && ASCII.test(text))
      return [{ font: first(), length: text.length }];
    const found: { font?: Font; length: number }[] = [];
    for (const sign of graphemes(text)) {
      const order = EMOJI.test(sign) ? [emoji, ...usual] : rtl ? rightToLeft : usual;
      const font = order.find((open) => covers(open(), sign))?.();
      const last = found.at(-1);
      if (font && last?.font === font) last.length += sign.length;
      else found.push({ font, length: sign.length });
    }
    return found;
  }

  function standIn(sign: string): Piece {
    missing.add(sign);
    const piece = shapePiece(symbols(), REPLACEMENT);
    return { ...piece, glyphs: piece.glyphs.map((glyph) => ({ ...glyph, text: sign })) };
  }

  function shape(text: string, rtl: boolean): Word {
    const upper = cut.capitals ? text.toUpperCase() : text;
    const shown = upper.length === text.length ? upper : text;
    let at = 0;
    const pieces = stretches(shown, rtl).map(({ font, length }) => {
      const meant = text.slice(at, at + length);
      const part = shown.slice(at, at + length);
      at += length;
      return font ? shapePiece(font, part, { meant, rtl, language }) : standIn(meant);
    });
    if (rtl) pieces.reverse();
    const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
    return { text, pieces, first: pieces[0], count: pieces.length, width, hyphens: undefined };
  }

  const [fromLeft, fromRight] = [new Map<string, Word>(), new Map<string, Word>()];
  return (text, rtl = false) => {
    const known = rtl ? fromRight : fromLeft;
    return known.get(text) ?? remembered(known, text, () => shape(text, rtl));
  };
}
