// What may be said of an entry to a reader who has not opened it.
import type { Case, Entry } from '../edition/edition.ts';

export const holdsEnding = (kase: Case, entry: Entry): boolean =>
  entry.kind === 'update' && entry.turn.turn === kase.catchMe?.ending?.turn;

export const safeTitle = (kase: Case, entry: Entry): string =>
  holdsEnding(kase, entry) ? 'The last update' : entry.title;

/** Its opening words, unless they could tell the ending or come before a content warning. */
export function safeSummary(kase: Case, entry: Entry): string {
  if (entry.warnings.length > 0) return `Content warning: ${entry.warnings.join('; ')}`;
  if (holdsEnding(kase, entry)) return 'The case closes. Read it to learn how.';
  return entry.excerpt;
}
