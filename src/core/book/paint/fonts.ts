// pdfkit's `text()` would shape every line again, at several times the cost.
import { remembered } from '../../common/lists.ts';
import type { Font } from '../type/fonts.ts';
import type { Glyph, Piece } from '../type/shape.ts';
import { codeOf, type NamedFont } from './names.ts';
import { Bytes, fine, n } from './syntax.ts';

const ESCAPES: Record<number, string> = { 10: '\\n', 13: '\\r', 40: '\\(', 41: '\\)', 92: '\\\\' };
const byte = (value: number): string => ESCAPES[value] ?? String.fromCharCode(value);

/** Writes text in one font of one PDF. */
export class FontEncoder {
  readonly #font: Font;
  readonly #named: () => NamedFont;
  readonly #glyphs = new Map<Glyph, string>();
  readonly #beginnings = new Map<number, string>();
  /** Every piece so far, each of which notes where it is. */
  readonly #shown = new Bytes();

  constructor(font: Font, named: () => NamedFont) {
    this.#font = font;
    this.#named = named;
  }

  /** The operators that begin a line of this size, up to its position. */
  beginText(size: number): string {
    return remembered(
      this.#beginnings,
      size,
      () => `BT/${this.#named().name} ${fine(size)} Tf 1 0 0 -1 `,
    );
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
    const { id, advance, dx } = glyph;
    const code = codeOf(this.#named(), glyph);
    const kern = this.#font.shaper.glyphHAdvance(id) + dx - advance;
    const shown = `${dx ? `)${-dx}(` : ''}${byte(code >> 8)}${byte(code & 255)}${kern ? `)${kern}(` : ''}`;
    this.#glyphs.set(glyph, shown);
    return shown;
  }
}
