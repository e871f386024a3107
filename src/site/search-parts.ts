import type { Edition } from '../core/edition/edition.ts';
import { SEARCH_INDEX } from './asset-paths.ts';

/** Pagefind needs about half a kilobyte for each word while it makes an index. */
const MOST_WORDS = 250_000;

export const wordsInSite = ({ cases }: Edition): number =>
  cases.flatMap(({ entries }) => entries).reduce((sum, { words }) => sum + words, 0);

/** The folder of each search index. Only a very long site has more than one. */
export const indexFolders = (edition: Edition): string[] =>
  Array.from({ length: Math.ceil(wordsInSite(edition) / MOST_WORDS) || 1 }, (_, at) =>
    at === 0 ? SEARCH_INDEX : `${SEARCH_INDEX}/${at + 1}`,
  );
