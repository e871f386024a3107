// A paragraph as the line breaker sees it: shaped words, and what lies between them.
import { directionsOf } from './bidi.ts';
import type { Face, Word } from './face.ts';
import { breakable, breaksBetween, graphemes, IDEOGRAPHIC, isUnbreakable } from './segments.ts';
import type { Span } from './spans.ts';
import type { Typesetter } from './typesetter.ts';

/** What follows a box. A line ends at `tight` only when nothing else will do. */
export type Joint = 'space' | 'fixedSpace' | 'dash' | 'soft' | 'ideograph' | 'tight' | 'newline';

export interface Box {
  span: Span;
  face: Face;
  word: Word;
  width: number;
  joint: Joint;
  /** The natural width of the space that follows, or 0. */
  gap: number;
  /** Its embedding level, and that of the space that follows. */
  level: number;
  gapLevel: number;
  /** Spans with a footnote or an aside that end here. */
  riders?: Span[];
}

/** Literata's own word space is a fifth of an em, too tight to shrink. */
const LEAST_SPACE = 220;
const SOFT_HYPHEN = '\u00ad';
const UNUSUAL = /[^\n -~\u00a0-\u1fff\u2010-\u2027]/;
/** French sets these off with a space, at which no line may end. */
const CLINGS = /^[!?:;»]+$/;
const OBJECT = '\ufffc';

/** Ligature characters would defeat search, and control characters have no glyph. */
const printable = (text: string): string =>
  UNUSUAL.test(text)
    ? text
        .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
        .replace(/[\t\u2028\u2029]/g, ' ')
        .replace(/(?!\n)[\p{Cc}\p{Cs}\ufeff\ufffe\uffff]/gu, '')
    : text;

/** No box is wider than `widest`, unless it is one character. `verbatim` keeps every space. */
export function toBoxes(
  spans: Span[],
  type: Typesetter,
  widest: number,
  verbatim = false,
): { boxes: Box[]; rtl: boolean; mixed: boolean } {
  const texts = spans.map((span) => (span.object ? OBJECT : printable(span.text)));
  const directions = directionsOf(texts);
  const boxes: Box[] = [];
  let last: Box | undefined;
  let offset = 0;

  function add(span: Span, face: Face, text: string, joint: Joint): Box {
    const level = directions?.levels[offset] ?? 0;
    const word = face(text, level % 2 === 1);
    const width = span.object?.width ?? (word.width * span.style.size) / 1000;
    const signs = width > widest ? graphemes(text) : undefined;
    if (signs && signs.length > 1) {
      for (const sign of signs) add(span, face, sign, 'tight');
      (last as Box).joint = joint;
    } else {
      last = { span, face, word, width, joint, gap: 0, level, gapLevel: level, riders: undefined };
      boxes.push(last);
      offset += text.length;
    }
    return last as Box;
  }

  function addPart(span: Span, face: Face, part: string, joint: Joint): void {
    let from = 0;
    const start = offset;
    for (let at = 1; directions && at < part.length; at++) {
      const isTrailing = (part.charCodeAt(at) & 0xfc00) === 0xdc00;
      if (isTrailing || directions.levels[start + at] === directions.levels[start + from]) continue;
      add(span, face, part.slice(from, at), 'tight');
      from = at;
    }
    add(span, face, from ? part.slice(from) : part, joint);
  }

  function addToken(span: Span, face: Face, token: string): void {
    if (last?.joint === 'tight' && breaksBetween(last.word.text, token)) {
      last.joint = jointAfter(last.word.text);
    } else if (last?.joint === 'space' && (last.word.text === '«' || CLINGS.test(token))) {
      last.joint = 'fixedSpace';
    }
    if (isUnbreakable(token)) {
      addPart(span, face, token, 'tight');
      return;
    }
    const parts = breakable(token);
    parts.forEach((part, index) => {
      addPart(span, face, part, index === parts.length - 1 ? 'tight' : jointAfter(part));
    });
  }

  spans.forEach((span, index) => {
    const face = type.face(span.style);
    const space = (Math.max(face(' ').width, LEAST_SPACE) * span.style.size) / 1000;
    if (span.object) {
      add(span, face, '', 'tight');
      offset++;
    }
    const lines = span.object ? [] : (texts[index] as string).split('\n');
    lines.forEach((line, lineIndex) => {
      if (lineIndex > 0) {
        const box = !last || last.joint === 'newline' ? add(span, face, '', 'newline') : last;
        box.joint = 'newline';
        offset++;
      }
      line.split(' ').forEach((token, tokenIndex) => {
        if (tokenIndex > 0) {
          const isOpen = last?.gap === 0 && last.joint !== 'newline';
          const box = isOpen ? last : verbatim ? add(span, face, '', 'space') : undefined;
          if (box) {
            box.joint = 'space';
            box.gap = space;
            box.gapLevel = directions?.levels[offset] ?? 0;
          }
          offset++;
        }
        if (token) addToken(span, face, token);
      });
    });
    if (span.footnote || span.aside) {
      const box = last ?? add(span, face, '', 'tight');
      box.riders = [...(box.riders ?? []), span];
    }
  });
  return { boxes, rtl: directions?.rtl ?? false, mixed: directions !== undefined };
}

const jointAfter = (text: string): Joint =>
  text.endsWith(SOFT_HYPHEN) ? 'soft' : IDEOGRAPHIC.test(text) ? 'ideograph' : 'dash';
