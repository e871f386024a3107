import type { Tag } from '../layout/page.ts';
import { type Row, row } from '../layout/rows.ts';
import { visualOrder } from './bidi.ts';
import { type Box, toBoxes } from './boxes.ts';
import { drawLine } from './line.ts';
import { type Break, breakLines, giveOf } from './line-breaks.ts';
import type { Span } from './spans.ts';
import type { Typesetter } from './typesetter.ts';

/** `start` is the left, or the right for right-to-left text. */
export type Alignment = 'justify' | 'start' | 'center' | 'right';

export interface LineOptions {
  /** Of the first line; when negative, the first line hangs out by that much. */
  indent?: number;
  /** Keeps every space, and never hyphenates. */
  verbatim?: boolean;
}

interface ParagraphOptions extends LineOptions {
  width: number;
  size: number;
  leading: number;
  align: Alignment;
  tag?: Tag;
}

/** How far a justified line's last sign hangs into the margin, so that the edge looks straight. */
const OVERHANG: Record<string, number> = {
  '-': 0.16,
  '.': 0.12,
  ',': 0.12,
  '’': 0.12,
  '”': 0.16,
  ';': 0.06,
  ':': 0.06,
};
/** The same for a quotation mark that begins a line at the margin. */
const OPENING_OVERHANG: Record<string, number> = { '‘': 0.12, '“': 0.16, '„': 0.16, '«': 0.12 };

function reworded(box: Box, text: string): Box {
  const word = box.face(text, box.level % 2 === 1);
  return { ...box, word, width: (word.width * box.span.style.size) / 1000 };
}

function boxesBetween(boxes: Box[], from: Break, to: Break): Box[] {
  const line = boxes.slice(from.offset ? from.index : from.index + 1, to.index + 1);
  const whole = line.pop() as Box;
  const { text } = whole.word;
  const kept = to.offset ?? (whole.joint === 'soft' ? -1 : undefined);
  const last = kept ? reworded(whole, `${text.slice(0, kept)}-`) : { ...whole };
  last.gap = 0;
  last.joint = 'tight';
  if (to.offset) last.riders = undefined;
  line.push(last);
  const first = line[0] as Box;
  if (from.offset) line[0] = reworded(first, first.word.text.slice(from.offset));
  return line;
}

/** Spaces have a direction of their own, so each becomes a box before the line is reordered. */
const reordered = (line: Box[]): Box[] =>
  visualOrder(
    line.flatMap((box): Box[] => {
      if (box.gap === 0) return [box];
      const { style } = box.span;
      const span = box.span.object ? { text: '', style } : box.span;
      const space = { ...box, span, word: box.face(''), width: 0, level: box.gapLevel };
      return [{ ...box, gap: 0 }, space];
    }),
  );

/** A row a line. No page is left with only one of them, or ends in the middle of a word. */
export function setParagraph(spans: Span[], type: Typesetter, options: ParagraphOptions): Row[] {
  const { width, size, leading, align, indent = 0, verbatim, tag } = options;
  const { boxes, rtl, mixed } = toBoxes(spans, type, width - Math.abs(indent), verbatim);
  const justify = align === 'justify';
  const hyphenate = justify ? type.hyphenate : undefined;
  const breaks = breakLines(boxes, { width, indent, justify, size, hyphenate });

  return breaks.map((to, index) => {
    const line = boxesBetween(boxes, breaks[index - 1] ?? { index: -1 }, to);
    const { joint, gap } = boxes[to.index] as Box;
    const hang = justify && !rtl ? (OPENING_OVERHANG[line[0]?.word.text[0] ?? ''] ?? 0) * size : 0;
    const inset = (index === 0 ? Math.max(indent, 0) : Math.max(-indent, 0)) || -hang;
    let slack = width - inset;
    let give = 0;
    for (const box of line) {
      slack -= box.width + box.gap;
      give += giveOf(box);
    }
    const isLast = index === breaks.length - 1 || (joint === 'newline' && !to.offset);
    // A line cut short by a long address is better left short than pulled apart.
    const fills = give > 0 && (slack < 0 || (justify && !isLast && slack < give * 4));
    if (fills && !isLast && !rtl)
      slack += (OVERHANG[line.at(-1)?.word.text.at(-1) ?? ''] ?? 0) * size;
    const spare = fills ? 0 : slack;
    const shift = align === 'center' ? spare / 2 : align === 'right' || rtl ? spare : 0;

    const marks = drawLine(mixed ? reordered(line) : line, {
      x: (rtl ? 0 : inset) + shift,
      baseline: leading / 2 + size * 0.3,
      spread: fills ? slack / give : 0,
      spaced: !rtl && !to.offset && (gap > 0 || isLast),
      tag,
    });
    const made = row(leading, marks);
    made.isLine = true;
    const dividesWord = to.offset !== undefined || joint === 'soft' || joint === 'dash';
    made.keep =
      index < breaks.length - 1 && (index === 0 || index === breaks.length - 2 || dividesWord);
    for (const { riders } of line) {
      for (const { footnote, aside } of riders ?? []) {
        if (footnote) made.footnotes = [...(made.footnotes ?? []), footnote];
        if (aside) made.asides = [...(made.asides ?? []), aside];
      }
    }
    return made;
  });
}

/** The width of the widest word, and of the longest line when nothing wraps. */
export function measureSpans(spans: Span[], type: Typesetter): { least: number; most: number } {
  let [least, most, word, line] = [0, 0, 0, 0];
  for (const box of toBoxes(spans, type, Number.POSITIVE_INFINITY).boxes) {
    least = Math.max(least, word + box.width);
    most = Math.max(most, line + box.width);
    word = box.joint === 'tight' ? word + box.width : 0;
    line = box.joint === 'newline' ? 0 : line + box.width + box.gap;
  }
  return { least, most };
}
