// The entries that belong to no game: chapters and notes.
import { basename, relative, sep } from 'node:path';
import type { FoundCase } from '../journal/cases.ts';
import { isMarkdown } from '../journal/content-folder.ts';
import type { Document } from '../journal/document.ts';
import { listIn } from '../journal/fields.ts';
import { naturalOrder, slugOf, titleFrom } from '../journal/slug.ts';
import type { Chapter, Note, NoteCategory } from './edition.ts';

export type OwnEntry = { document: Document; path: string; label: string; title: string } & (
  | Pick<Chapter, 'kind'>
  | Pick<Note, 'kind' | 'category'>
);

const CATEGORIES: [NoteCategory, RegExp][] = [
  ['person', /^#?(person|people|character|npc|suspect|victim|witness(es)?|cast)s?$/i],
  ['place', /^#?(place|location|scene)s?$/i],
  ['evidence', /^#?(evidence|exhibit|clue|item|object|thing)s?$/i],
];

function categoryOf(document: Document, folders: string[]): NoteCategory {
  const hints = [
    ...['category', 'type', 'kind', 'tags'].flatMap((key) => listIn(document, key)),
    ...folders,
  ];
  const found = hints.map((hint) => CATEGORIES.find(([, words]) => words.test(hint))?.[0]);
  return found.find(Boolean) ?? 'other';
}

const withoutExtension = (file: string): string => file.replace(/\.\w+$/, '').normalize('NFC');

/** The file's name. That of a Jekyll post starts with a date, which is no part of its title. */
function titleOf(file: string): string {
  const name = withoutExtension(basename(file));
  return file.split(sep).includes('_posts')
    ? titleFrom(name.replace(/^\d{4}-\d\d-\d\d-(?=.)/, ''))
    : name;
}

const isIndex = (name = ''): boolean => /^_?index$/i.test(name);

/** `documents` are those that will be published. A folder's index stands for it, and comes first. */
export function ownEntries(kase: FoundCase, documents: Document[]): OwnEntry[] {
  const stepsOf = (file: string) => withoutExtension(relative(kase.dir, file)).split(sep);
  const taken = new Set(
    kase
      .files()
      .filter(isMarkdown)
      .map((file) => stepsOf(file).map(slugOf).join('/')),
  );
  const placed = documents.map((document) => {
    const steps = stepsOf(document.file);
    const folder = steps.slice(0, -1);
    if (!isIndex(steps.at(-1)))
      return { document, steps, order: steps.join('/'), title: titleOf(document.file) };
    const free = folder.length > 0 && !taken.has(folder.map(slugOf).join('/'));
    return {
      document,
      steps: free ? folder : steps,
      order: `${folder.join('/')}/`.replace(/^\/$/, ''),
      title: folder.at(-1) ?? kase.name,
    };
  });
  let chapters = 0;
  return placed
    .sort((a, b) => naturalOrder(a.order, b.order))
    .map(({ document, steps, title }): OwnEntry => {
      const [top = '', ...rest] = steps.map(slugOf);
      const inNotes = top === 'notes' && rest.length > 0 ? rest : [top, ...rest];
      const isNote =
        kase.settingsFile && (top === 'notes' || (top === 'characters' && kase.games.length > 0));
      return isNote
        ? {
            kind: 'note',
            document,
            path: ['notes', ...inNotes].join('/'),
            label: 'Note',
            title,
            category: categoryOf(document, steps.slice(0, -1)),
          }
        : {
            kind: 'chapter',
            document,
            path: ['chapters', top, ...rest].join('/'),
            label: `Chapter ${++chapters}`,
            title,
          };
    });
}
