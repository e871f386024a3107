// Where text may be divided, other than at spaces and by hyphenation.
import { LineBreaker } from 'linebreak';

// Intl.Segmenter does this too, but in time that grows with the square of the length.
const GRAPHEME =
  /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?){0,30}/gsu;

export const graphemes = (text: string): string[] => text.match(GRAPHEME) ?? [];

/** Holds nothing but alphabets and the punctuation that clings to a word. */
const UNBREAKABLE = /^[\w.,;:!?'"()*‘’“”…\u00a0-\u00ac\u00ae-\u06ff]*$/;
/** Written without spaces, so that only a dictionary can find the words. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

export const IDEOGRAPHIC = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}]/u;

export const isUnbreakable = (text: string): boolean => UNBREAKABLE.test(text);

/** Divides text that has no spaces wherever Unicode allows a line to end. */
export function breakable(text: string): string[] {
  if (isUnbreakable(text)) return [text];
  if (UNSPACED.test(text)) {
    const words: string[] = [];
    const segmenter = new Intl.Segmenter('th', { granularity: 'word' });
    for (const { segment, isWordLike } of segmenter.segment(text)) {
      words.push(isWordLike ? segment : (words.pop() ?? '') + segment);
    }
    return words;
  }
  const breaker = new LineBreaker(text);
  const parts: string[] = [];
  let from = 0;
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    // Unicode would let a line begin with a dash, or with the quotation mark that follows one.
    if (/[—–”’]/.test(text.charAt(next.position))) continue;
    parts.push(text.slice(from, next.position));
    from = next.position;
  }
  return parts;
}

/** Whether a line may end between two texts that touch. */
export function breaksBetween(before: string, after: string): boolean {
  if (isUnbreakable(before.slice(-1) + after.charAt(0))) return false;
  const end = [...before.slice(-2)].at(-1) ?? '';
  const start = [...after.slice(0, 2)][0] ?? '';
  return breakable(end + start).length > 1;
}
