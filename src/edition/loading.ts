import type { ContentFolder } from '../journal/content-folder.ts';
import type { Fault, Place } from '../journal/fault.ts';
import { cleanLine } from '../journal/prose/header-line.ts';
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
}

const SPANS: Record<string, string> = {
  comment: 'a comment',
  secret: 'a <Secret>',
  redacted: 'a <Redacted>',
  callout: 'a secret callout',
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

/** Text from a header as it may be shown. Every such string passes through here. */
export function shownText(loading: Loading, text: string, place: Place, language: string): string {
  const { file = '', line = 1 } = place;
  const read = cleanLine(text, { file, line, language, secrets: secretsFor(loading) });
  record(loading, place.file, read);
  return read.text;
}
