import type { Reading } from './reading.ts';
import { BAR, type WrittenBlock } from './tokens.ts';
import type { Written } from './tree.ts';
import { setType } from './typography.ts';

const SAFE = /^(?:https?|mailto|tel):/i;
const SCHEME = /^[a-z][a-z\d+.-]{1,30}:(?! )/i;
const ACTIVE = /^(?:javascript|vbscript|data):/i;

function decoded(path: string): string {
  try {
    return decodeURIComponent(path).normalize('NFC');
  } catch {
    return path.replaceAll('%20', ' ');
  }
}

/** A wikilink's name, with the last of any headings after it. */
export function nameTarget(typed: string, line: number): Written | undefined {
  const [name = '', ...headings] = typed.split('#').map((part) => part.trim());
  const heading = headings.at(-1);
  if (typed.includes(BAR) || (!name && !heading)) return undefined;
  return { kind: 'name', name, ...(heading ? { heading } : {}), line };
}

/** Where an address leads, or `undefined` when it may lead nowhere. */
export function addressTarget(typed: string, line: number, reading: Reading): Written | undefined {
  const address = typed.replace(/[\t\n]/g, '').trim();
  if (address.includes(BAR)) return undefined;
  const url = address.replace(/^\/\//, 'https://').replace(/^www\./i, 'https://$&');
  if (SAFE.test(url)) {
    return URL.canParse(url) ? { kind: 'url', url: url.replaceAll(' ', '%20') } : undefined;
  }
  const scheme = ACTIVE.exec(address) ?? SCHEME.exec(address);
  if (scheme) {
    reading.warn(
      line,
      `An address that starts with ${scheme[0]} is not safe to publish, so it leads nowhere.`,
      'Use an https: address, or the name of a file in the content folder.',
    );
    return undefined;
  }
  const [path = '', ...fragment] = address.split('#');
  const name = decoded(path).replaceAll('\\', '/');
  const heading = decoded(fragment.join('#'));
  return name || heading
    ? { kind: 'name', name, ...(heading ? { heading } : {}), line }
    : undefined;
}

export interface Labels {
  /** It may end in Obsidian's `|300` or `|300x200`. */
  alt?: string;
  caption?: string;
  width?: string;
}

const SIZE = /^\s*(\d{1,5})(?:px|x\d{1,5})?\s*$/;

/** With no target there is nothing to show, but the words that described it are kept. */
export function embedOf(of: Written | undefined, labels: Labels, reading: Reading): WrittenBlock {
  const set = (text = ''): string => setType(text.replace(/\s+/g, ' ').trim(), reading.language);
  const parts = (labels.alt ?? '').split('|');
  // An alt text that is only a number is a width, unless it reads as a year.
  const sized =
    SIZE.test(parts.at(-1) ?? '') && (parts.length > 1 || !/^(19|20)\d\d$/.test(parts[0] ?? ''));
  const width = Number(SIZE.exec((sized ? parts.pop() : labels.width) ?? '')?.[1]);
  const alt = set(parts.join('|'));
  const caption = set(labels.caption);
  if (of)
    return { type: 'embed', of, alt, ...(caption && { caption }), ...(width ? { width } : {}) };
  const value = `${alt} ${caption}`.trim();
  return { type: 'paragraph', children: value ? [{ type: 'text', value }] : [] };
}
