// One line of boxes, turned into marks.
import { type Mark, rect, shifted, type Tag, type TextMark } from '../layout/page.ts';
import type { Box } from './boxes.ts';
import { giveOf } from './line-breaks.ts';
import { type Piece, spaceOf } from './shape.ts';
import type { Span } from './spans.ts';

export interface Placing {
  x: number;
  baseline: number;
  /** Added after each box, for each unit of its give. */
  spread: number;
  tag?: Tag;
  /** Whether a space follows the last word, as it must for a reader who copies the text. */
  spaced: boolean;
}

/** Adds what lies behind, across and over one span's share of the line. */
function decorate(span: Span, x: number, width: number, y: number, marks: Mark[]): void {
  const { size, wash, underline, strike, rise = 0 } = span.style;
  const weight = Math.max(0.4, size / 22);
  if (wash) marks.unshift(rect(x - 1, y - size * 0.82, width + 2, size * 1.1, { fill: wash }));
  if (underline) marks.push(rect(x, y + size * 0.17, width, weight, { fill: underline }));
  if (strike) marks.push(rect(x, y - rise - size * 0.29, width, weight, { fill: strike }));
  if (span.link) {
    const top = y - rise - size * 0.9;
    const { to, label, tag, mentions } = span.link;
    marks.push({ type: 'link', x, y: top, width, height: size * 1.2, to, label, tag, mentions });
  }
}

/** `boxes` are in the order in which they stand, and the last has no gap. */
export function drawLine(
  boxes: Box[],
  { x: left, baseline, spread, tag, spaced }: Placing,
): Mark[] {
  const marks: Mark[] = [];
  let x = left;
  let spanStart = left;
  let run: TextMark | undefined;
  /** Where the next glyph of `run` would fall. */
  let pen = left;
  let space: Piece | undefined;

  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index] as Box;
    const { span } = box;
    const { size, colour, rise = 0 } = span.style;
    const next = boxes[index + 1];
    if (span.object) marks.push(...shifted(span.object.marks, x, baseline));

    let at = x;
    const { word } = box;
    for (let place = 0; place < word.count; place++) {
      const piece = (place === 0 ? word.first : word.pieces[place]) as Piece;
      if (run?.font !== piece.font) {
        run = {
          type: 'text',
          x: at,
          y: baseline - rise,
          width: 0,
          font: piece.font,
          size,
          colour,
          parts: [],
          tag: span.link?.tag ?? tag,
        };
        marks.push(run);
        pen = at;
        space = spaceOf(piece.font);
      }
      const shift = Math.round(((at - pen) * 1000) / size);
      if (shift !== 0) run.parts.push(shift);
      run.parts.push(piece);
      pen += ((shift + piece.width) * size) / 1000;
      at += (piece.width * size) / 1000;
      run.width = at - run.x;
    }
    x += box.width;

    if (run && space && !span.object && (next ? box.gap > 0 : spaced)) {
      run.parts.push(space);
      pen += (space.width * size) / 1000;
    }
    const endsSpan = next?.span !== span;
    if (endsSpan) decorate(span, spanStart, x - spanStart, baseline, marks);
    x += box.gap + giveOf(box) * spread;
    if (endsSpan) {
      // An array that grew has room for sixteen more, and a long book holds a million of these.
      if (run) run.parts = run.parts.slice();
      spanStart = x;
      run = undefined;
    }
  }
  return marks;
}
