import type { Book, Section } from '../book.ts';
import { indexedEntries, TITLES } from '../wording/case-file.ts';
import { ledgerSection } from './catch-me/ledger.ts';
import { catchMeSections } from './catch-me/sections.ts';
import { devilSections } from './catch-the-devil/sections.ts';
import { creditsSection } from './credits.ts';
import { entrySection, notesSection } from './entry.ts';
import { indexSection } from './name-index.ts';

/** What the book holds after its contents, in order. */
export function planSections(book: Book): Section[] {
  const { catchMe, devil, entries, theme } = book.kase;
  const listing = { anchor: '/chapters', title: TITLES.chapters, level: 0 };
  const chapters = entries
    .filter((entry) => entry.kind === 'chapter')
    .map((entry, index) => {
      const part = catchMe || devil ? { listing, opens: index === 0 } : undefined;
      return entrySection(entry, { theme, part });
    });
  const notes = entries.filter((entry) => entry.kind === 'note');
  const named = indexedEntries(book.kase);
  return [
    ...catchMeSections(book),
    ...devilSections(book),
    ...chapters,
    ...(notes.length > 0 ? [notesSection(notes, theme)] : []),
    ...(named.length > 0 ? [indexSection(named, theme)] : []),
    ...(catchMe && !book.storyOnly ? [ledgerSection(catchMe)] : []),
    creditsSection(book),
  ];
}
