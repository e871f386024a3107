// Whatever is ours to read rather than remark's (code, tags, wikilinks, addresses) is lifted out of
// the text first, and leaves a numbered marker that remark carries through as punctuation.
import type { Block, Inline, Style, Written } from './tree.ts';

export type WrittenInline = Inline<Written>;
export type WrittenBlock = Block<Written, Written>;

/** What a stretch of words is wrapped in. One object is one span, compared by identity. */
export type Wrapper =
  { type: Style | 'spoiler' | 'margin' } | { type: 'link'; to: Written | undefined };

/** A tag that holds blocks. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  line: number;
}

export type Meaning =
  /** `verbatim` text keeps its straight quotes and dashes. */
  | { kind: 'text'; value: string; verbatim?: boolean }
  | { kind: 'inline'; node: WrittenInline }
  | { kind: 'block'; nodes: WrittenBlock[] }
  | { kind: 'target'; to: Written | undefined; title?: string }
  | { kind: 'footnote'; label: string }
  | { kind: 'blockId'; id: string }
  | { kind: 'wrap' | 'unwrap'; wrapper: Wrapper }
  | { kind: 'open' | 'close'; element: Element };

/** `typed` is how it reads where markup has no effect, as in code. */
export type Token = Meaning & { typed: string };

export const MARKER_START = '\u2e0c';
const MARKER_END = '\u2e0d';
export const MARKER = `${MARKER_START}(\\d+)${MARKER_END}`;
export const BAR = '█████';

export const MARKERS = new RegExp(MARKER, 'g');
const TYPED_MARKER_START = /\u2e0c|&#0*11788(?!\d);?|&#x0*2e0c(?![\da-f]);?/gi;

export class Tokens {
  readonly #all: Token[] = [];

  add(meaning: Meaning, typed = ''): string {
    const number = this.#all.push({ typed: this.typed(typed), ...meaning }) - 1;
    return `${MARKER_START}${number}${MARKER_END}`;
  }

  inline(node: WrittenInline, typed: string): string {
    return this.add({ kind: 'inline', node }, typed);
  }

  blocks(nodes: WrittenBlock[], typed: string): string {
    return this.add({ kind: 'block', nodes }, typed);
  }

  /** `words` between the two markers of a span, which were typed as `before` and `after`. */
  wrapped(wrapper: Wrapper, words: string, before = '', after = ''): string {
    const opener = this.add({ kind: 'wrap', wrapper }, before);
    return opener + words + this.add({ kind: 'unwrap', wrapper }, after);
  }

  /** Text that nothing later may take for markup. */
  literal(value: string): string {
    return this.add({ kind: 'text', value: this.typed(value) }, value);
  }

  /** Makes sure that no marker can be typed. */
  guard(text: string): string {
    return text.replace(TYPED_MARKER_START, () => this.literal(MARKER_START));
  }

  split(text: string): (string | Token)[] {
    if (!text.includes(MARKER_START)) return [text];
    const parts: (string | Token)[] = [];
    text.split(MARKERS).forEach((typed, index) => {
      const part = index % 2 ? this.#all[Number(typed)] : typed;
      if (part) parts.push(part);
    });
    return parts;
  }

  /** The text with every marker put back as it was typed, and a redaction as a bar. */
  typed(text: string): string {
    return this.#flatten(text, (token) => token.typed);
  }

  /** The words alone, for a place that holds no styles. */
  plain(text: string): string {
    return this.#flatten(text, (token) => {
      if (token.kind === 'text') return token.value;
      // A spoiler keeps its tags, so that its words can still be covered.
      if ('wrapper' in token) return token.wrapper.type === 'spoiler' ? token.typed : '';
      if (token.kind !== 'inline') return '';
      if (token.node.type === 'inlineCode') return token.node.value;
      return token.node.type === 'break' ? ' ' : token.typed;
    });
  }

  /** What the markers stand for, while code is all that has been lifted. */
  codeIn(text: string): string {
    return this.split(text)
      .filter((part) => typeof part !== 'string')
      .map((token) => token.typed)
      .join('\n');
  }

  #flatten(text: string, show: (token: Token) => string): string {
    if (!text.includes(MARKER_START)) return text;
    return this.split(text)
      .map((part) => (typeof part === 'string' ? part : show(part)))
      .join('');
  }
}
