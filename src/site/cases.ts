// How a case is described wherever it is listed.

import type { Case, Entry } from '../edition/edition.ts';
import { counted } from '../games/phrases.ts';

export const isStory = ({ kind }: Entry): boolean =>
  kind === 'update' || kind === 'recap' || kind === 'chapter';

/** The word on its stamp, which never says how it ended. */
export function standingOf(kase: Case): string {
  if (kase.catchMe) return kase.catchMe.ending ? 'Closed' : 'Open';
  return kase.devil ? 'Reported' : 'On file';
}

export const gamesOf = (kase: Case): string[] => [
  ...(kase.catchMe ? ['Catch Me'] : []),
  ...(kase.devil ? ['Catch the Devil'] : []),
];

const NOUNS = { update: 'update', recap: 'session', chapter: 'chapter' };

/** "9 updates, 2 sessions". */
export const extentOf = (kase: Case): string =>
  Object.entries(NOUNS)
    .map(([kind, noun]) => [kase.entries.filter((e) => e.kind === kind).length, noun] as const)
    .filter(([count]) => count > 0)
    .map(([count, noun]) => counted(count, noun))
    .join(', ');

const WORDS_A_MINUTE = 230;

export function readingTimeOf(kase: Case): string {
  const words = kase.entries.filter(isStory).reduce((sum, entry) => sum + entry.words, 0);
  const minutes = Math.max(1, Math.round(words / WORDS_A_MINUTE));
  return minutes < 100 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour');
}

export function summaryOf(kase: Case): string {
  if (kase.summary) return kase.summary;
  if (kase.catchMe) {
    return `The hunt for ${kase.catchMe.killer.name}, as recorded by ${kase.catchMe.investigator}.`;
  }
  return kase.devil ? 'Incident reports from a game of Catch the Devil.' : '';
}

const byPath = new WeakMap<Case, Map<string, Entry>>();

export function entryAt(kase: Case, path: string): Entry | undefined {
  if (!byPath.has(kase)) byPath.set(kase, new Map(kase.entries.map((e) => [e.path, e])));
  return byPath.get(kase)?.get(path);
}
