// Footnotes and `[text][label]` links reach across a file, which remark reads in pieces. They are
// joined up here, and a definition that only private words refer to goes no further.
import type { Reading } from './reading.ts';
import { SourceText } from './source-text.ts';

export const labelKey = (label: string): string => label.trim().replace(/\s+/g, '_').toLowerCase();

const MENTION = /(?<!\\)\[([^[\]]{1,200})\](:?)/g;

export interface Mentions {
  /** The labels, `^` and all, that the file refers to and that it defines, private parts included. */
  used: Set<string>;
  defined: Set<string>;
  /** Takes the marks in some published text, such as code, to refer to nothing. */
  discount(text: string): void;
}

function* labelsIn(text: string): Generator<{ key: string; defines: boolean; refers: boolean }> {
  for (const { 1: label = '', 2: colon, index } of text.matchAll(MENTION)) {
    const startsLine =
      colon &&
      /(?:^|\n)(?:[ \t>]|[-+*] |\d+[.)] )*$/.test(text.slice(Math.max(0, index - 40), index));
    yield { key: labelKey(label), defines: colon !== '', refers: !startsLine };
  }
}

/** A mark in published `code` refers to nothing. */
export function mentionsIn(text: string, code: string): Mentions {
  const counts = new Map<string, number>();
  const defined = new Set<string>();
  for (const { key, defines, refers } of labelsIn(text)) {
    if (defines) defined.add(key);
    if (refers) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const used = new Set(counts.keys());
  const discount = (literal: string): void => {
    for (const { key, refers } of labelsIn(literal)) {
      if (refers) counts.set(key, (counts.get(key) ?? 0) - 1);
      if (refers && (counts.get(key) ?? 0) <= 0) used.delete(key);
    }
  };
  discount(code);
  return { defined, used, discount };
}

const DEFINITION =
  /^((?:[ \t>]|[-+*] |\d{1,9}[.)] ){0,40})\[(?!\^)([^[\]\n]{1,200})\]:[ \t]{0,9}\n?[ \t]{0,9}(<[^<>\n]{0,2000}>|\S{1,2000}|[^\n]{1,300}\.(?:mdx?|png|jpe?g|gif|webp|svg))(?:\s{1,9}("[^"\n]{0,2000}"|'[^'\n]{0,2000}'|\([^()\n]{0,2000}\)))?[ \t]*$/gm;
const ADDRESS = /^(?:#|<|\.{0,2}\/|[a-z]+:\S|www\.)|\w\.(?:mdx?|html?|png|jpe?g|gif|webp|svg)\b/i;
const REFERENCE = /(?<![[\\])\[([^[\]]{0,999})\](?:\[([^[\]]{0,200})\])?(?![(\]])/g;

/** Rewrites each link by reference as an inline link. */
export function inlineLinks(source: SourceText, { used }: Mentions): SourceText {
  if (!source.text.includes(']:')) return source;
  const definitions = new Map<string, string>();
  const rest = source.rewrite(DEFINITION, ([, prefix, label = '', address = '', title]) => {
    const key = labelKey(label);
    // `[Mara]: Hello` is dialogue.
    if (!ADDRESS.test(address) && !used.has(key)) return undefined;
    if (!definitions.has(key))
      definitions.set(key, title ? `${address} "${title.slice(1, -1)}"` : address);
    return prefix;
  });
  if (definitions.size === 0) return rest;
  // A long definition used many times must not multiply the text.
  let allowance = 100_000 + 4 * source.text.length;
  return rest.rewrite(REFERENCE, ([, text = '', label]) => {
    const definition = definitions.get(labelKey(label || text));
    allowance -= definition?.length ?? 0;
    return definition && allowance > 0 ? `[${text}](${definition})` : undefined;
  });
}

const INLINE_NOTE =
  /(?<![\\[])\^\[((?:[^[\]\n]|\[(?:[^[\]\n]|\[[^[\]\n]*\]){0,5000}\]){1,100000})\]/g;
const NOTE_MARK =
  /(?:(^(?:[ \t>]|[-+*] |\d{1,9}[.)] ){0,40})|)(?<!\\)\[\^([^\n[\]]{1,200})\](:?)/gm;

/** Lifts out the marks of footnotes. Obsidian's `^[inline notes]` become ordinary ones. */
export function liftFootnoteMarks(
  source: SourceText,
  mentions: Mentions,
  reading: Reading,
): SourceText {
  if (!source.text.includes('^')) return source;
  const notes: string[] = [];
  const numbers: number[] = [];
  const body = source.rewrite(INLINE_NOTE, (match, line) => {
    const label = `^${reading.tokens.literal('')}`;
    mentions.defined.add(label);
    mentions.used.add(label);
    notes.push(`\n\n[${label}]: ${match[1]}`);
    numbers.push(line, line);
    return `[${label}]`;
  });
  const whole = notes.length
    ? new SourceText(body.text + notes.join(''), body.numbers.concat(numbers))
    : body;
  return whole.rewrite(NOTE_MARK, ([, prefix, typed, colon]) => {
    const label = labelKey(`^${typed}`);
    if (prefix !== undefined && colon) return `${prefix}[${label}]:`;
    if (!mentions.defined.has(label)) return undefined;
    return `${prefix ?? ''}${reading.tokens.add({ kind: 'footnote', label }, `[^${typed}]`)}${colon}`;
  });
}
