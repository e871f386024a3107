// The entries that belong to no game: chapters and notes.
import { basename } from 'pathe';
import { groupBy } from '../common/lists.ts';
import type { Document } from '../journal/document.ts';
import type { Words } from '../language/words.ts';
import type { Chapter, Note } from './edition.ts';
import type { GameInput } from './game-part.ts';
import type { TextLoading } from './loading.ts';
import { readProperties } from './properties.ts';
import { type ReadEntry, readEntry } from './read-entry.ts';
import { chapterLabels, folderHeadings } from './shape/headings.ts';
import { listedPlaces } from './shape/listed.ts';
import { type Placed, place } from './shape/placing.ts';
import { DECIDERS, type Decider, inReadingOrder, type Sortable } from './shape/reading-order.ts';
import { categoryOf, type Filed, type Role, rolesOf } from './shape/roles.ts';
import { timesOf } from './shape/times.ts';

type Own = Placed & Sortable & { role: Role; read: ReadEntry };

function orderOf({ textOf }: Document): number | undefined {
  const numbers = ['order', 'weight'].map((key) => Number(textOf([key]) || Number.NaN));
  return numbers.find(Number.isFinite);
}

/** Reads each file. A heading that opens several of them, such as "Overview", is no title. */
function readAll(loading: TextLoading, words: Words, placed: (Filed & { role: Role })[]): Own[] {
  const label = words.say('entry.note');
  const read = (file: Filed & { role: Role }, keepsHeading = false): ReadEntry => {
    const { document, path, title } = file;
    const plan = { document, path, title, label, keepsHeading };
    if (file.role === 'chapter') return readEntry(loading, { ...plan, kind: 'chapter' });
    return readEntry(loading, { ...plan, kind: 'note', category: categoryOf(file) });
  };
  const first = placed.map((file) => ({ file, read: read(file) }));
  const times = timesOf(loading, placed);
  const byTitle = groupBy(first, ({ read }) => read.entry.title);
  return first.map(({ file, read: once }) => {
    // Two chapters may well both be called "Interlude".
    const isShared = (byTitle.get(once.entry.title)?.length ?? 0) > (file.role === 'note' ? 1 : 2);
    const final = isShared ? read(file, true) : once;
    return {
      ...file,
      read: final,
      steps: [...file.folders, file.isIndex ? '' : file.name],
      title: final.entry.title,
      order: orderOf(file.document),
      time: times.get(file.document),
    };
  });
}

/** The chapters and then the notes, in reading order, and what decided the chapters' order. */
export function readOwnEntries(
  loading: TextLoading,
  input: GameInput,
  documents: Document[],
  caseTitle: string,
): { entries: ReadEntry[]; orderedBy: Decider[] } {
  const { kase, words, shown } = input;
  const { language } = loading.prose;
  const { content } = loading;
  const places = listedPlaces(loading, kase);

  // In a vault that falls into several cases, a case's own folder may be "Sessions" or "People".
  const isOneOfMany =
    kase.dir !== content.writing && content.list(content.writing).folders.length > 1;
  const outer = !kase.settingsFile && isOneOfMany ? [basename(kase.dir)] : [];
  const placed = place(kase, documents, caseTitle).map((file) => ({ ...file, outer }));
  const roles = rolesOf(placed, language, kase.games.length > 0);
  const roleOf = ({ document, path }: Placed, at: number): Role => {
    if (places.has(document.file)) return 'chapter';
    return path.startsWith('notes/') ? 'note' : (roles[at] ?? 'chapter');
  };
  const withRoles = placed.map((file, at) => ({ ...file, role: roleOf(file, at) }));
  const all = readAll(loading, words, withRoles);

  const withRole = (role: Role): Own[] => all.filter((file) => file.role === role);
  const runs = [
    ...groupBy(withRole('chapter'), ({ document }) => places.get(document.file) ?? Infinity),
  ]
    .sort(([a], [b]) => a - b)
    .map(([, files]) => inReadingOrder(files, 'chapter', language));
  const chapters = runs.flatMap(({ items }) => items);
  const notes = inReadingOrder(withRole('note'), 'note', language).items;
  const orderedBy = DECIDERS.filter((decider) =>
    decider === (kase.settings.chapters.length > 0 ? 'chapters' : 'list')
      ? places.size > 0
      : runs.some(({ deciders }) => deciders.has(decider)),
  );

  const labels = chapterLabels(chapters, language, words);
  // A case's own `notes` folder is no heading: what lies directly in it is listed by category.
  const isInNotes = ({ path }: Own) => path.startsWith('notes/');
  const headings = [
    ...folderHeadings(chapters),
    ...folderHeadings(
      notes.map((note) => (isInNotes(note) ? { ...note, folders: note.folders.slice(1) } : note)),
    ),
  ];
  const entries = [...chapters, ...notes].map(({ document, read, isIndex }, at): ReadEntry => {
    const { properties, pictures } = readProperties(document, kase.settings.properties, shown);
    const entry = read.entry as Chapter | Note;
    return {
      ...read,
      entry: {
        ...entry,
        label: labels[at] ?? entry.label,
        folder: headings[at],
        ...(isIndex && { isIndex }),
      },
      written: { ...read.written, blocks: [...pictures, ...read.written.blocks] },
      properties,
      pictures,
    };
  });
  return { entries, orderedBy };
}
