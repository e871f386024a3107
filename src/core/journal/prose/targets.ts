import type { Reading } from './reading.ts';
import { coveredWords, withoutSpoilers } from './spoiler-labels.ts';
import { BAR, type WrittenBlock } from './tokens.ts';
import type { Written } from './tree.ts';
import { setType } from './typography.ts';

const SAFE = /^(?:https?|mailto|tel):/i;
const SCHEME = /^[a-z][a-z\d+.-]{1,30}:(?! )/i;
/** Iron Vault's links into the rules of its game, of which a reader needs only the label. */
const IRON_VAULT = /^(?:datasworn|move|oracle(?:_rollable)?|asset):/;
const ACTIVE = /^(?:javascript|vbscript|data):/i;

function decoded(path: string): string {
  try {
    return decodeURIComponent(path).normalize('NFC');
  } catch {
    return path.replaceAll('%20', ' ');
  }
}

const named = (name: string, heading: string | undefined, line: number): Written | undefined =>
  name || heading ? { kind: 'name', name, ...(heading && { heading }), line } : undefined;

/** A wikilink's name, with the last of any headings after it. */
export function nameTarget(typed: string, line: number): Written | undefined {
  const [name = '', ...headings] = typed.split('#').map((part) => part.trim());
  return typed.includes(BAR) ? undefined : named(name, headings.at(-1), line);
}

/** Where an address leads, or `undefined` when it may lead nowhere. */
export function addressTarget(typed: string, line: number, reading: Reading): Written | undefined {
  const address = typed.replace(/[\t\n]/g, '').trim();
  if (address.includes(BAR)) return undefined;
  const uri = reading.pictures.get(address);
  if (uri) return { kind: 'data', uri, line };
  const url = address.replace(/^\/\//, 'https://').replace(/^www\./i, 'https://$&');
  if (SAFE.test(url)) {
    return URL.canParse(url) ? { kind: 'url', url: url.replaceAll(' ', '%20') } : undefined;
  }
  if (IRON_VAULT.test(address)) return undefined;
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
  return named(decoded(path).replaceAll('\\', '/'), decoded(fragment.join('#')), line);
}

export interface Labels {
  /** It may have Obsidian's `|300`, `|300x200` or `|center` after it. */
  alt?: string;
  caption?: string;
  width?: string;
}

/** Themes of Obsidian place a picture by these words. Here every picture is centred. */
const ALIGNMENT = /^\s*(?:(?:float-|align-)?(?:left|right|cent(?:er|re)|inline)\s*)+$/;
const SIZE = /^\s*(\d{1,5})(?:px|x\d{1,5})?\s*$/;

/** With no target there is nothing to show, but the words that described it are kept. */
export function embedOf(of: Written | undefined, labels: Labels, reading: Reading): WrittenBlock[] {
  const set = (text = ''): string => setType(text.replace(/\s+/g, ' ').trim(), reading.language);
  const typed = (labels.alt ?? '').split('|');
  // An alt text that is only a number is a width, unless it reads as a year.
  const isYear = typed.length === 1 && /^(19|20)\d\d$/.test(typed[0] ?? '');
  const size = isYear ? -1 : typed.findLastIndex((part) => SIZE.test(part));
  const width = Number(SIZE.exec(typed[size] ?? labels.width ?? '')?.[1]);
  const parts = typed.filter((part, at) => at !== size && !ALIGNMENT.test(part));
  const described = [parts.join('|'), labels.caption].map((text) => withoutSpoilers(set(text)));
  const [alt = '', caption] = described.map(({ text }) => text);
  const covered = coveredWords(described.flatMap(({ spoilers }) => spoilers));
  if (of)
    return [
      { type: 'embed', of, alt, ...(caption && { caption }), ...(width ? { width } : {}) },
      ...covered,
    ];
  const value = `${alt} ${caption}`.trim();
  return value ? [{ type: 'paragraph', children: [{ type: 'text', value }] }, ...covered] : [];
}
