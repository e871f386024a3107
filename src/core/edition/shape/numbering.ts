// What a name says of its place in a story: "Session 4", "Part Two", "IX. The mill", "Prologue".
import { remembered } from '../../common/lists.ts';
import { dayOf } from '../dates.ts';
import { romanNumber, spelledNumber } from './number-words.ts';
import { bare, CLOSING, EPILOGUE, OPENING, PROLOGUE, UNIT } from './usual-names.ts';

export interface Numbering {
  /** From the largest unit to the smallest. A prologue is -Infinity, and an epilogue Infinity. */
  numbers: number[];
  /** The words before the first number. */
  stem: string;
  /** The unit and its number as they were typed, such as "Session 4". */
  label?: string;
}

interface Found {
  value: number;
  /** The place of its first word in the name. */
  at: number;
  isDigits: boolean;
  /** Whether it is plainly a count, unlike the numbers in "Room 101" and "The day I died". */
  isCertain: boolean;
  label?: string;
}

const DATE = /(?<!\d)(\d{4,5}([-._])\d\d?\2\d\d?|\d\d?([-._])\d\d?\3\d{4})(?!\d)/;

/** The day that a name holds, as YYYY-MM-DD. */
export const dayInName = (name: string): string | undefined =>
  dayOf(DATE.exec(name)?.[0].replaceAll('_', '-') ?? name);

function read(name: string, language: string): { words: string[]; found: Found[] } {
  const text = dayOf(name) ? '' : name.replace(DATE, '');
  const matches = [...text.matchAll(/(\d+|[\p{L}\p{M}'’]+)([^\d\p{L}]*)/gu)];
  const typed = matches.map(([, word = '']) => word);
  const words = typed.map(bare);
  const endsPhrase = (at: number) =>
    at === words.length - 1 || !/^[ _-]?$/.test(matches[at]?.[2] ?? '');
  const found: Found[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const leads = at === 0 || (at === 1 && words[0] === 'the');
    const standsAlone = leads && (endsPhrase(at) || /^(.|\d+)$/.test(words[at + 1] ?? ''));
    const opens = PROLOGUE.test(word) || (standsAlone && OPENING.test(word));
    if (opens || EPILOGUE.test(word) || (standsAlone && CLOSING.test(word))) {
      found.push({ value: opens ? -Infinity : Infinity, at, isDigits: false, isCertain: true });
      continue;
    }
    const isDigits = /^\d/.test(word);
    const spelled = spelledNumber(words, at, language);
    const value = isDigits ? Number(word) : (spelled?.value ?? romanNumber(word));
    if (value === undefined) continue;
    const last = at + (spelled?.length ?? 1) - 1;
    const followsUnit = UNIT.test(words[at - 1] ?? '');
    // Hardly any story gets as far as L or C without a word for its unit.
    if (/^[lc]$/.test(word) && !followsUnit) continue;
    const isOrdinal =
      leads && /(st|nd|rd|th)$/.test(words[last] ?? '') && UNIT.test(words[last + 1] ?? '');
    const isCertain = isOrdinal || ((at === 0 || followsUnit) && (isDigits || endsPhrase(last)));
    const number = isDigits ? `${value}` : typed.slice(at, last + 1).join('-');
    const label = followsUnit ? `${typed[at - 1]} ${number}` : undefined;
    found.push({ value, at, isDigits, isCertain, label });
    at = last;
  }
  return { words, found };
}

/**
 * The numbering of each of the names in one folder, if it has any. A number counts when it is
 * plainly one, or when another name has a different number after the same words.
 */
export function numberingsOf(names: string[], language: string): (Numbering | undefined)[] {
  const readings = names.map((name) => {
    const { words, found } = read(name, language);
    const stemOf = ({ at }: Found) => words.slice(0, at).join(' ');
    return { words, found, stemOf };
  });
  const series = new Map<string, Set<string>>();
  /** Stems that letters follow: among "Map A" and "Map B", "Map C" is not the hundredth. */
  const lettered = new Set<string>();
  for (const { words, found, stemOf } of readings) {
    const letter = words.findIndex((word, at) => (at > 0 || !words[1]) && /^[ab]$/.test(word));
    if (letter >= 0) lettered.add(words.slice(0, letter).join(' '));
    if (!found[0] || !Number.isFinite(found[0].value)) continue;
    const seen = remembered(series, stemOf(found[0]), () => new Set<string>());
    seen.add(found.map(({ value }) => value).join());
  }
  return readings.map(({ words, found, stemOf }) => {
    const isLetter = (one: Found) => /^\D$/.test(words[one.at] ?? '') && lettered.has(stemOf(one));
    const isInSeries = (one: Found) => one === found[0] && (series.get(stemOf(one))?.size ?? 0) > 1;
    const numbers = found.filter((one) => !isLetter(one));
    const first = numbers.find((one) => one.isCertain || isInSeries(one));
    if (!first) return undefined;
    const later = numbers.filter((one) => one.at > first.at && (one.isCertain || one.isDigits));
    const counted = [first, ...later];
    return {
      numbers: counted.map(({ value }) => value),
      stem: stemOf(first),
      label: counted.find(({ label }) => label)?.label,
    };
  });
}

/** A file's role takes several questions about the same name. */
const known = new Map<string, (Numbering | undefined)[]>();

export const numberingOf = (name: string, language: string): Numbering | undefined =>
  remembered(known, `${language} ${name}`, () => numberingsOf([name], language))[0];

/** Whether it is a number, and not a prologue or an epilogue. */
export const isCounted = (numbering?: Numbering): boolean => Number.isFinite(numbering?.numbers[0]);
