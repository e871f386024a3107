import type { Entry, Note, Theme } from '../../edition/edition.ts';
import type { Listing, Section } from '../book.ts';
import type { Column } from '../layout/column.ts';
import type { Row } from '../layout/rows.ts';
import { setProse, setUnwritten } from '../prose/blocks.ts';
import { CATEGORIES, isUnwritten, TITLES } from '../wording/case-file.ts';
import { fullTitle, listingOf, setHeading, setWarnings } from './headings.ts';

export interface EntrySheet {
  theme: Theme;
  /** The part that it lies in, and whether it is the first there. */
  part?: { listing: Listing; opens: boolean };
  kicker?: string;
  creep?: number;
  /** What the game puts before and after the writer's prose. */
  before?(column: Column): Row[];
  after?(column: Column): Row[];
  /** What it puts in the margin, beside the heading. */
  aside?(column: Column): Row[];
}

const withAside = (rows: Row[], aside: Row[]): Row[] =>
  rows.map((row, index) => (index === 0 && aside.length > 0 ? { ...row, asides: [aside] } : row));

/** An entry that begins a new sheet. */
export function entrySection(
  entry: Entry,
  { theme, part, kicker, creep, before, after, aside }: EntrySheet,
): Section {
  const listing = listingOf(entry, part ? 1 : 0);
  const opened = part?.opens ? part.listing : undefined;
  return {
    theme,
    creep,
    head: fullTitle(listing),
    listings: opened ? [opened, listing] : [listing],
    opensPart: opened !== undefined,
    set: (column) => [
      ...withAside(
        setHeading(column, { ...listing, date: entry.date, part: opened }, kicker),
        aside?.(column) ?? [],
      ),
      ...setWarnings(column, entry.warnings),
      ...(before?.(column) ?? []),
      ...(isUnwritten(entry) ? setUnwritten(column) : []),
      ...setProse(column, entry, { titleLevel: 1, bookmarkLevel: listing.level }),
      ...(after?.(column) ?? []),
    ],
  };
}

/** Notes are mostly short, so they run on from one to the next. */
export function notesSection(notes: Note[], theme: Theme): Section {
  const listing = { anchor: '/notes', title: TITLES.notes, level: 0 };
  const setNote = (column: Column, note: Note): Row[] => {
    const heading = { ...listingOf(note, 1), date: note.date, minor: true };
    const rows = [
      ...setHeading(column, heading, CATEGORIES[note.category]),
      ...setWarnings(column, note.warnings),
      ...setProse(column, note, { titleLevel: 2, bookmarkLevel: 1 }),
    ];
    (rows.at(-1) as Row).keep = false;
    return rows;
  };
  return {
    theme,
    head: listing.title,
    // The index lists the notes themselves.
    listings: [listing],
    opensPart: true,
    set: (column) => [
      ...setHeading(column, listing),
      ...notes.flatMap((note) => setNote(column, note)),
    ],
  };
}
