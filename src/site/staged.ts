// What the command hands to the pages, which run in Astro's process with the run's root as its folder.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Edition, Entry } from '../core/edition/edition.ts';
import { diskFiles } from '../hosts/node/files.ts';

export const STAGED_FILE = 'staged.json';

/** `shared` names its sheet among the others, on the page of the whole file. */
export const entryId = (slug: string, { path }: Entry, shared = false): string =>
  `${shared ? '/' : ''}${slug}/${path}`;

/** Goes before each id in its sheet, where it shares a page. */
export const scopeOf = ({ path }: Entry): string => `${path}:`;

export type BookFormat = 'pdf' | 'epub';

/** A fault in the writer's files, for the preview to show. */
export interface ShownFault {
  place: string;
  cause: string;
  fix: string;
}

export interface Staged {
  edition: Edition;
  /** The books that lie beside each case's page, as `SLUG.FORMAT`. */
  books: BookFormat[];
  /** By a case's slug, the game of it that the site's app offers. */
  playable?: Record<string, string>;
  faults: ShownFault[];
  /** The path in the site of our style sheet and of each script, by names such as `site.css`. */
  bundled: Record<string, string>;
}

let last: { stamp?: string; staged: Staged } | undefined;

/** The same object for as long as the file is unchanged. */
export function readStaged(): Staged {
  const file = resolve(STAGED_FILE);
  const stamp = diskFiles.info(file)?.stamp;
  if (!last || last.stamp !== stamp)
    last = { stamp, staged: JSON.parse(readFileSync(file, 'utf8')) };
  return last.staged;
}

/** Each page asks a dozen times, and only a preview's file changes. */
export const staged = (): Staged => (last && !import.meta.env?.DEV ? last.staged : readStaged());
