// What counts as one word in a search. The index, the search page and the page that a result opens
// must all agree, so this runs both in Node and in the browser.

/**
 * Punctuation with a word hard against each side: a dash, an ellipsis, an elision, a slash. It looks
 * behind only after a quick test of the first sign, which most of a text fails.
 */
const JOINT = /[^a-z ](?<=[\p{L}\p{N}\p{M}][\p{P}\p{S}])[\p{P}\p{S}]*(?=[\p{L}\p{N}])/gu;
/** Pagefind ends a word only at a space. The word joiner marks the spaces that are ours. */
const OUR_SPACE = '\u2060 ';

export const partWords = (text: string): string => text.replace(JOINT, `$&${OUR_SPACE}`);
export const rejoinWords = (text: string): string => text.replaceAll(OUR_SPACE, '');

export const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** Letters that many keyboards lack, and how people type them. */
const LIGATURES = [
  ['œ', 'oe'],
  ['æ', 'ae'],
  ['ß', 'ss'],
] as const;

/** Without case, accents or ligatures. */
export const folded = (word: string): string =>
  LIGATURES.reduce(
    (text, [ligature, letters]) => text.replaceAll(ligature, letters),
    word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase(),
  );

/** A word as typed, with no ligature, and with each one that it could have. */
export function spellingsOf(word: string): string[] {
  const plain = LIGATURES.reduce(
    (text, [one, two]) => text.replaceAll(one, two),
    word.toLowerCase(),
  );
  const joined = LIGATURES.flatMap(([ligature, letters]) =>
    [...plain.matchAll(RegExp(letters, 'g'))].map(
      ({ index }) => plain.slice(0, index) + ligature + plain.slice(index + 2),
    ),
  );
  return [...new Set([word.toLowerCase(), plain, ...joined])];
}

/** A word with any apostrophes and hyphens in it, which is looked for as one: `by-election`. */
export const JOINED_WORD = /[\p{L}\p{N}\p{M}]+(?:['’ʼ‐‑-][\p{L}\p{N}\p{M}]+)*/gu;

/** These scripts put no space between words, so a word is found inside a longer run. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** The start and the end of each of the words in a text, in order. */
export function rangesIn(text: string, words: string[]): [number, number][] {
  const runs = [...text.matchAll(WORD)].map(({ 0: run, index }) => ({
    run,
    key: folded(run),
    start: index,
    end: index + run.length,
  }));
  const wanted = words
    .map((word) => (word.match(WORD) ?? []).map(folded))
    .sort((one, other) => other.length - one.length);
  const ranges: [number, number][] = [];
  for (const [at, { run, start }] of runs.entries()) {
    if (start < (ranges.at(-1)?.[1] ?? 0)) continue;
    const fits = (part: string, step: number) => {
      const [before, next] = [runs[at + step - 1], runs[at + step]];
      return next?.key === part && (step === 0 || /^\S$/.test(text.slice(before?.end, next.start)));
    };
    const parts = wanted.find((all) => all.length > 0 && all.every(fits));
    const inside = words.find((word) => UNSPACED.test(word) && run.includes(word));
    if (parts) ranges.push([start, runs[at + parts.length - 1]?.end ?? start]);
    else if (inside)
      ranges.push([start + run.indexOf(inside), start + run.indexOf(inside) + inside.length]);
  }
  return ranges;
}

/** Starts the end of an address that lists, with commas, the words to mark on that page. */
export const FOUND = '#found=';
/** Ends such an address when the page is to open at its top. */
export const AT_TOP = '&top';
