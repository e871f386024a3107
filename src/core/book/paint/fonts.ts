// It reaches into pdfkit's private font object, since `text()` would shape every line again, at
// several times the cost.
import { remembered } from '../../common/lists.ts';
import type { Font } from '../type/fonts.ts';
import type { Glyph, Piece } from '../type/shape.ts';
import { Bytes, fine, n } from './syntax.ts';

/** pdfkit's `EmbeddedFont`. A glyph's place in these lists is its code in the PDF. */
interface PdfkitFont {
  id: string;
  subset: { glyphs: number[] };
  widths: number[];
  unicode: number[][];
  ref(): unknown;
}

const ESCAPES: Record<number, string> = { 10: '\\n', 13: '\\r', 40: '\\(', 41: '\\)', 92: '\\\\' };
const byte = (value: number): string => ESCAPES[value] ?? String.fromCharCode(value);

/** One font in one PDF. */
export class EmbeddedFont {
  readonly pdf: PdfkitFont;
  readonly #font: Font;
  /** By a glyph's id and the text that it stands for. */
  readonly #codes = new Map<string, number>();
  readonly #glyphs = new Map<Glyph, string>();
  readonly #beginnings = new Map<number, string>();
  /** Every piece so far, each of which notes where it is. */
  readonly #shown = new Bytes();

  constructor(doc: PDFKit.PDFDocument, font: Font) {
    const opened = font.member ? doc.font(font.bytes, font.member) : doc.font(font.bytes);
    this.pdf = (opened as unknown as { _font: PdfkitFont })._font;
    this.#font = font;
  }

  /** The operators that begin a line of this size, up to its position. */
  beginText(size: number): string {
    return remembered(this.#beginnings, size, () => `BT/${this.pdf.id} ${fine(size)} Tf 1 0 0 -1 `);
  }

  /** Adds the piece to the array that `TJ` shows. */
  show(piece: Piece, size: number, page: Bytes): void {
    const shown = this.#shown;
    if (piece.encodedIn !== shown) {
      piece.encodedIn = shown;
      piece.from = shown.length;
      shown.add('(');
      for (const glyph of piece.glyphs) {
        const code = this.#glyphs.get(glyph) ?? this.#encode(glyph);
        const rise = n((glyph.dy * size) / 1000);
        shown.add(rise ? `)]TJ ${rise} Ts[(${code})]TJ 0 Ts[(` : code);
        // Only a raised or lowered glyph makes it depend on the size.
        if (glyph.dy) piece.encodedIn = undefined;
      }
      shown.add(')');
      piece.to = shown.length;
    }
    page.copy(shown, piece.from, piece.to);
  }

  #encode(glyph: Glyph): string {
    const { advance, dx } = glyph;
    const code = this.#codeOf(glyph);
    const kern = (this.pdf.widths[code] as number) + dx - advance;
    const shown = `${dx ? `)${-dx}(` : ''}${byte(code >> 8)}${byte(code & 255)}${kern ? `)${kern}(` : ''}`;
    this.#glyphs.set(glyph, shown);
    return shown;
  }

  /** A glyph gets a code for each text that it stands for, so that each is copied as it was typed. */
  #codeOf({ id, text }: Glyph): number {
    return remembered(this.#codes, `${id} ${text}`, () => {
      const { subset, widths, unicode } = this.pdf;
      const code = subset.glyphs.push(id) - 1;
      widths[code] = this.#font.shaper.glyphHAdvance(id);
      unicode[code] = [...text].map((sign) => sign.codePointAt(0) as number);
      return code;
    });
  }
}
