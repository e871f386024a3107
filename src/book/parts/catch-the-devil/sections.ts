import type { Entry } from '../../../edition/edition.ts';
import type { Book, Section } from '../../book.ts';
import { TITLES } from '../../wording/case-file.ts';
import { KICKERS } from '../../wording/catch-the-devil.ts';
import { type EntrySheet, entrySection } from '../entry.ts';
import { setFacts, setSheet } from './character.ts';
import { reportSection } from './report.ts';
import { setRot } from './rot.ts';
import { setLog, setPresent } from './session.ts';

function sheetFor(entry: Entry, { storyOnly, kase }: Book): Omit<EntrySheet, 'theme'> | undefined {
  switch (entry.kind) {
    case 'recap':
      return {
        kicker: KICKERS.recap,
        creep: entry.session.creep,
        before: (column) => setPresent(column, entry.session),
        after: storyOnly ? undefined : (column) => setLog(column, entry.session),
      };
    case 'character':
      return {
        kicker: KICKERS.character,
        creep: entry.character.creep,
        before: (column) => setFacts(column, entry.character),
        after: storyOnly ? undefined : (column) => setSheet(column, entry.character),
      };
    case 'rot':
      return {
        kicker: KICKERS.rot,
        creep: Math.max(0.6, kase.devil?.creep ?? 0),
        after: (column) => setRot(column, entry.rot),
      };
    default:
      return undefined;
  }
}

export function devilSections(book: Book): Section[] {
  const listing = { anchor: '/catch-the-devil', title: TITLES.devil, level: 0 };
  const sections = book.kase.entries.flatMap((entry) => {
    const sheet = sheetFor(entry, book);
    return sheet
      ? entrySection(entry, { ...sheet, theme: 'catch-the-devil', part: { listing, opens: false } })
      : [];
  });
  return sections.length > 0 ? [reportSection(book, listing), ...sections] : [];
}
