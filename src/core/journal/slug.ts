import { capitalised } from '../games/phrases.ts';
import { hexHash } from './hash.ts';

/** In bytes. A file's name may have 255, and more is added to a slug to make one. */
const LONGEST = 160;

/** A pattern of Unicode's classes takes milliseconds to compile, which most names can spare a turn. */
const isAscii = (name: string): boolean => /^[ -~]*$/.test(name);

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

function shortened(slug: string): string {
  const start = new TextDecoder()
    .decode(bytesOf(slug).subarray(0, LONGEST - 9))
    .replace(/[-\uFFFD]+$/, '');
  return `${start}-${hexHash(slug).slice(0, 8)}`;
}

/** A name as a piece of an address: its letters and digits, in any script, joined by hyphens. */
export function slugOf(name: string): string {
  const clean = name.normalize('NFC').toLowerCase();
  const words = clean
    .replace(/['’]|\uFE0F/g, '')
    .match(isAscii(clean) ? /[a-z\d]+/g : /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const slug = (words ?? [...clean].map((sign) => sign.codePointAt(0)?.toString(16))).join('-');
  if (slug.length > LONGEST / 3 && bytesOf(slug).length > LONGEST) return shortened(slug);
  // Windows has no folder called "con" or "aux".
  return /^(con|prn|aux|nul|(com|lpt)\d)$/.test(slug) ? `${slug}-page` : slug;
}

/** Text up to its first tag, comment or spoiler. A name made from it can hold no private word. */
export const publicStart = (text: string): string => text.split(/[<{]|%%|\|\||>!/)[0] as string;

const pieces = (name: string): string[] =>
  (isAscii(name) ? name : name.normalize('NFD').replace(/\p{M}/gu, ''))
    .toLowerCase()
    .replace(/\.(mdx?|markdown)$/, '')
    .split(/(\d+|[\\/])/);

/** 2 before 10, and the same on every machine. */
export function naturalOrder(a: string, b: string, left = pieces(a), right = pieces(b)): number {
  for (const [at, one] of left.entries()) {
    const other = right[at];
    if (other === undefined) return 1;
    if (one === other) continue;
    const gap =
      /^\d/.test(one) && /^\d/.test(other) ? Number(one) - Number(other) : one < other ? -1 : 1;
    if (gap) return gap;
  }
  return left.length - right.length || (a < b ? -1 : Number(a > b));
}

/** Sorts paths by what follows their first `skipped` characters. It divides each only once. */
export const inNaturalOrder = (paths: string[], skipped = 0): string[] =>
  paths
    .map((path) => ({ path, parts: pieces(path.slice(skipped)) }))
    .sort((a, b) => naturalOrder(a.path, b.path, a.parts, b.parts))
    .map(({ path }) => path);

/** `the-lamplighter` becomes "The lamplighter"; a name with capitals or spaces stays as it is. */
export function titleFrom(name: string): string {
  const clean = name.normalize('NFC');
  if (/[\s\p{Lu}]/u.test(clean)) return clean;
  const spaced = clean.replace(/(?<!\d)[-_]+|[-_]+(?!\d)/g, ' ').trim() || clean;
  return capitalised(spaced);
}
