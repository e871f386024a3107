import type { ContentFolder } from '../journal/content-folder.ts';
import { errorAt, type Fault, type Place, warningAt } from '../journal/fault.ts';
import { type CleanLine, cleanLine } from '../journal/prose/clean-text.ts';
import type { EditionCache } from './cache.ts';
import type { Audience } from './edition.ts';
import type { Withheld } from './game-part.ts';

/** What every stage of a load is handed. The stages add to `faults` and `withheld`. */
export interface Loading {
  content: ContentFolder;
  audience: Audience;
  cache: EditionCache;
  faults: Fault[];
  withheld: Withheld[];
  warn(place: Place, cause: string, fix: string): void;
  error(place: Place, cause: string, fix: string): void;
}

/** A load, with the settings by which the text of one case, or of the site, is read. */
export interface TextLoading extends Loading {
  prose: {
    language: string;
    lineBreaks: boolean;
    /** For callouts and folded blocks that have no title. */
    titles?: Record<string, string>;
  };
}

export const reportingTo = (faults: Fault[]): Omit<Loading, 'content' | 'audience' | 'cache'> => ({
  faults,
  withheld: [],
  warn: (...fault) => faults.push(warningAt(...fault)),
  error: (...fault) => faults.push(errorAt(...fault)),
});

const SPANS: Record<string, string> = {
  comment: 'a comment',
  secret: 'a <Secret>',
  redacted: 'a <Redacted>',
  callout: 'a secret callout',
  block: 'a block that is classed as private',
  footnote: 'a private footnote',
};

export const secretsFor = ({ audience }: Loading): 'keep' | 'remove' =>
  audience === 'gm' ? 'keep' : 'remove';

/** Notes what reading some text turned up. */
export function record(
  loading: Loading,
  file: string | undefined,
  read: { faults: Fault[]; withheld: { kind: string; line: number }[] },
): void {
  for (const fault of read.faults) loading.faults.push(fault);
  for (const { kind, line } of read.withheld)
    loading.withheld.push({ file, line, what: SPANS[kind] ?? kind });
}

/** Text from a header without its private words. Every such string passes through here. */
export function readLine(loading: TextLoading, text: string, place: Place): CleanLine {
  const { language } = loading.prose;
  const { file = '', line = 1 } = place;
  const read = cleanLine(text, { file, line, language, secrets: secretsFor(loading) });
  record(loading, place.file, read);
  return read;
}

/** The same for text that has no prose beside it, to which the words of a spoiler could move. */
export function shownText(loading: TextLoading, text: string, place: Place): string {
  const read = readLine(loading, text, place);
  if (read.spoilers.length > 0) {
    const cause = 'A spoiler cannot be covered here, so "…" stands for its words.';
    loading.warn(place, cause, 'Move it into the story, or take its tags away.');
  }
  return read.text;
}

/** A character for private use, which holds the place of a line's end while the text is one line. */
const LINE_END = '\ue000';

/** The same for a few lines, which stay apart. A private span may reach across them. */
export const shownLines = (loading: TextLoading, text: string, place: Place): string =>
  shownText(loading, text.replaceAll('\n', ` ${LINE_END} `), place)
    .split(LINE_END)
    .map((line) => line.trim())
    .join('\n')
    .trim();
