import { createRequire } from 'node:module';

/** The offsets in a word at which it may be divided with a hyphen. */
export type Hyphenate = (word: string) => number[];

type Patterns = [levels: unknown, trie: unknown, exceptions?: Record<string, number[]>];
type CreateHyphenator = (patterns: Patterns, options: object) => (text: string) => string;

const load = createRequire(import.meta.url);

/** Languages whose patterns go by a longer name. */
const PATTERN_NAMES: Record<string, string> = {
  en: 'en-gb',
  de: 'de-1996',
  el: 'el-monoton',
  mn: 'mn-cyrl',
  sr: 'sr-cyrl',
};

function patternsFor(language: string): Patterns | undefined {
  const [base = '', ...rest] = language.toLowerCase().split(/[^a-z0-9]+/);
  for (const name of [[base, ...rest].join('-'), PATTERN_NAMES[base] ?? base]) {
    try {
      return load(`hyphen/patterns/${name}.js`) as Patterns;
    } catch {
      // There are none by this name.
    }
  }
  return undefined;
}

function hyphenatorFor(language: string): (word: string) => string {
  const patterns = patternsFor(language);
  if (!patterns) return (word) => word;
  // The package counts the earlier hyphens of an exception into its offsets: ret-rib-uti-on.
  const exceptions = Object.entries(patterns[2] ?? {}).map(([word, offsets]) => [
    word,
    offsets.map((offset, index) => offset - index),
  ]);
  const mended: Patterns = [
    patterns[0],
    patterns[1],
    Object.assign(Object.create(null), Object.fromEntries(exceptions)),
  ];
  return (load('hyphen/hyphen.js') as CreateHyphenator)(mended, { hyphenChar: '-', html: false });
}

const WORD = /^([^\p{L}\p{N}]*)([\p{L}\p{M}]{6,60})(?:’\p{L}{1,2})?[^\p{L}\p{N}]*$/u;
const LEAST_BEFORE = 2;
const LEAST_AFTER = 3;

/** Words in a language that has no patterns stay whole. The patterns load with the first word. */
export function createHyphenate(language: string): Hyphenate {
  const known = new Map<string, number[]>();
  let divide: ((word: string) => string) | undefined;

  function find(word: string): number[] {
    const [, lead = '', letters] = WORD.exec(word) ?? [];
    if (!letters || /\p{Lu}/u.test(letters.slice(1))) return [];
    divide ??= hyphenatorFor(language);
    const offsets: number[] = [];
    let at = 0;
    for (const syllable of divide(letters).split('-')) {
      at += syllable.length;
      if (at >= LEAST_BEFORE && letters.length - at >= LEAST_AFTER) offsets.push(lead.length + at);
    }
    return offsets;
  }

  return (word) => {
    let offsets = known.get(word);
    if (!offsets) {
      offsets = find(word);
      known.set(word, offsets);
    }
    return offsets;
  };
}
