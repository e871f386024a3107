import * as harfbuzz from 'harfbuzzjs';
import { remembered } from '../../common/lists.ts';
import type { Font } from './fonts.ts';

/** Lengths are in thousandths of an em. */
export interface Glyph {
  id: number;
  /** What a reader who copies it should get. */
  text: string;
  advance: number;
  dx: number;
  dy: number;
}

/** Glyphs of one font, from left to right. Every use of a word shares the same pieces. */
export interface Piece {
  font: Font;
  glyphs: Glyph[];
  width: number;
  /** The painter's note of where it has the piece encoded. A map would double its time. */
  encodedIn: unknown;
  from: number;
  to: number;
}

const buffer = new harfbuzz.Buffer();
buffer.setFlags(harfbuzz.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
buffer.setClusterLevel(harfbuzz.ClusterLevel.MONOTONE_CHARACTERS);

/** Stands for a glyph that has no character of its own, since every glyph must map to some text. */
const NO_TEXT = '\u200b';

const glyphsOf = new WeakMap<Font, Map<number, Glyph>>();

/** A book has a few thousand glyphs that differ, and its words would hold a million copies of them. */
function shared(glyphs: Map<number, Glyph>, glyph: Glyph): Glyph {
  const key = glyph.id * 4096 + glyph.advance;
  const known = glyphs.get(key);
  const { id, text, dx, dy } = glyph;
  if (known?.id === id && known.text === text && known.dx === dx && known.dy === dy) return known;
  glyphs.set(key, glyph);
  return glyph;
}

/**
 * Kerns, joins and ligates `shown` in one font. `meant`, of the same length, is what the glyphs say
 * to a reader who copies or searches them.
 */
export function shapePiece(
  font: Font,
  shown: string,
  options: { meant?: string; rtl?: boolean; language?: string } = {},
): Piece {
  const { meant = shown, rtl = false, language } = options;
  buffer.clearContents();
  buffer.addText(shown);
  buffer.setDirection(rtl ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
  if (language) buffer.setLanguage(language);
  buffer.guessSegmentProperties();
  harfbuzz.shape(font.shaper, buffer);

  const infos = buffer.getGlyphInfos();
  const positions = buffer.getGlyphPositions();
  const clusters = infos.map((info) => info.cluster);
  const texts = rtl
    ? // Text extractors reverse a right-to-left run by character, ligatures included.
      shareOut(meant, clusters.reverse())
        .reverse()
        .map((text) => [...text].reverse().join(''))
    : shareOut(meant, clusters);
  const known = remembered(glyphsOf, font, () => new Map());
  let width = 0;
  const glyphs = infos.map((info, index): Glyph => {
    const { xAdvance, xOffset, yOffset } = positions[index] as harfbuzz.GlyphPosition;
    width += xAdvance;
    // pdf.js drops the whole of a glyph whose text ends in an invisible mark, such as a soft hyphen.
    const own = texts[index] as string;
    const text = own.length > 1 ? own.replace(/(?<=.)\p{Cf}+$/u, '') : own;
    return shared(known, { id: info.codepoint, text, advance: xAdvance, dx: xOffset, dy: yOffset });
  });
  return { font, glyphs, width, encodedIn: undefined, from: 0, to: 0 };
}

/** The text of each glyph, given where in `text` the cluster of each begins. */
function shareOut(text: string, clusters: number[]): string[] {
  let [at, following] = [0, 0];
  return clusters.map((cluster, index) => {
    while ((clusters[following] ?? Number.POSITIVE_INFINITY) <= cluster) following++;
    const end = clusters[following] ?? text.length;
    const oneSign = at + ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
    const own = text.slice(at, index === following - 1 ? end : Math.min(end, oneSign));
    at += own.length;
    return own || NO_TEXT;
  });
}

const spaces = new WeakMap<Font, Piece | undefined>();

/** The font's own word space, if it has one. */
export function spaceOf(font: Font): Piece | undefined {
  if (!spaces.has(font))
    spaces.set(font, font.shaper.glyph(32) ? shapePiece(font, ' ') : undefined);
  return spaces.get(font);
}
