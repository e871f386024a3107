import { remembered } from '../../common/lists.ts';
import type { Host } from '../../host.ts';

/** The offsets in a word at which it may be divided with a hyphen. */
export type Hyphenate = (word: string) => number[];

/** A letter leads to more letters, to the number of a pattern's levels, or to both. */
interface Trie {
  [letter: string]: Trie | number | [Trie, number] | undefined;
}

/** TeX's patterns for one language, as the `hyphen` package holds them. */
type Patterns = [levels: number[][], trie: Trie, exceptions?: Record<string, number[]>];

/** Languages whose patterns go by a longer name. */
const PATTERN_NAMES: Record<string, string> = {
  en: 'en-gb',
  de: 'de-1996',
  el: 'el-monoton',
  mn: 'mn-cyrl',
  sr: 'sr-cyrl',
};

/** The package has them only as a script. Its data is JSON, but for the quotes around its keys. */
export function readPatterns(script: string): Patterns {
  const data = script.slice(script.indexOf('(this,') + '(this,'.length, script.lastIndexOf(')'));
  return JSON.parse(data.replace(/(?<=[\s{])[^\s{":]+(?=:)/g, '"$&"'));
}

function patternsFor(host: Host, language: string): Patterns | undefined {
  const [base = '', ...rest] = language.toLowerCase().split(/[^a-z0-9]+/);
  for (const name of [[base, ...rest].join('-'), PATTERN_NAMES[base] ?? base]) {
    const script = host.bundled(`hyphen/patterns/${name}.js`);
    if (script) return readPatterns(new TextDecoder().decode(script));
  }
  return undefined;
}

/** Liang's method, which the package's own function is too slow at for a long book. */
function offsetsIn(word: string, [levels, trie, exceptions = {}]: Patterns): number[] {
  // The package counts the earlier hyphens of an exception into its offsets: ret-rib-uti-on.
  if (Object.hasOwn(exceptions, word))
    return (exceptions[word] as number[]).map((offset, index) => offset - index);
  const dotted = `.${word}.`;
  const highest = new Array<number>(dotted.length + 1).fill(0);
  for (let start = 0; start < word.length; start++) {
    let branch: Trie | undefined = trie;
    for (let at = start; branch && at < dotted.length; at++) {
      const node: Trie[string] = branch[dotted.charAt(at)];
      const found = Array.isArray(node) ? node[1] : node;
      branch = Array.isArray(node) ? node[0] : typeof node === 'object' ? node : undefined;
      if (typeof found !== 'number') continue;
      let offset = Math.max(0, start - 1);
      for (const level of levels[found] as number[]) {
        if (level > (highest[offset] as number)) highest[offset] = level;
        offset++;
      }
    }
  }
  const offsets: number[] = [];
  for (let at = 0; at < word.length; at++) if ((highest[at] as number) % 2 === 1) offsets.push(at);
  return offsets;
}

const WORD = /^([^\p{L}\p{N}]*)([\p{L}\p{M}]{6,60})(?:’\p{L}{1,2})?[^\p{L}\p{N}]*$/u;
const LEAST_BEFORE = 2;
const LEAST_AFTER = 3;

const NO_PATTERNS: Patterns = [[], {}];
const loaded = new Map<string, Patterns>();

/** Words in a language that has no patterns stay whole. The patterns load with the first word. */
export function createHyphenate(host: Host, language: string): Hyphenate {
  const known = new Map<string, number[]>();

  return (word) => {
    const [, lead = '', letters] = WORD.exec(word) ?? [];
    if (!letters || /\p{Lu}/u.test(letters.slice(1))) return [];
    const patterns = remembered(loaded, language, () => patternsFor(host, language) ?? NO_PATTERNS);
    return remembered(known, letters.toLowerCase(), (lower) => offsetsIn(lower, patterns))
      .filter((at) => at >= LEAST_BEFORE && letters.length - at >= LEAST_AFTER)
      .map((at) => lead.length + at);
  };
}
