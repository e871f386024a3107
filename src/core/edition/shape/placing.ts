// Where a chapter or a note lies: its address, and the folders that it is filed under.

import { basename, sep } from 'pathe';
import { addTo } from '../../common/lists.ts';
import { relativePath } from '../../common/paths.ts';
import type { FoundCase } from '../../journal/cases.ts';
import { isMarkdown } from '../../journal/content-folder.ts';
import type { Document } from '../../journal/document.ts';
import { slugOf, titleFrom } from '../../journal/slug.ts';

export interface Placed {
  document: Document;
  /** Its address in the case. It depends on the file's path alone, and never on its role. */
  path: string;
  /** The folders that it lies in. A folder that holds nothing but its index is no folder. */
  folders: string[];
  /** Without `.md`. That of an index is its folder's. */
  name: string;
  isIndex: boolean;
  /** Used unless the file gives one. */
  title: string;
}

const withoutExtension = (file: string): string => file.replace(/\.\w+$/, '').normalize('NFC');

/** The file's name. That of a Jekyll post starts with a date, which is no part of its title. */
function titleOf(file: string): string {
  const name = withoutExtension(basename(file));
  return file.split(sep).includes('_posts')
    ? titleFrom(name.replace(/^\d{4}-\d\d-\d\d-(?=.)/, ''))
    : name;
}

function addressOf(kase: FoundCase, steps: string[]): string {
  const [top = '', ...rest] = steps.map(slugOf);
  const isNote =
    kase.settingsFile && (top === 'notes' || (top === 'characters' && kase.games.length > 0));
  if (!isNote) return ['chapters', top, ...rest].join('/');
  return ['notes', ...(top === 'notes' && rest.length > 0 ? rest : [top, ...rest])].join('/');
}

export const stepsOf = (kase: FoundCase, file: string): string[] =>
  withoutExtension(relativePath(kase.dir, file)).split(sep);

/** `documents` are those that will be published. */
export function place(kase: FoundCase, documents: Document[], caseTitle: string): Placed[] {
  const all = kase
    .files()
    .filter(isMarkdown)
    .map((file) => stepsOf(kase, file));
  const taken = new Set(all.map((steps) => steps.map(slugOf).join('/')));
  const held = new Map<string, string[][]>();
  for (const steps of all)
    for (const at of steps.keys()) addTo(held, steps.slice(0, at).join('/'), steps);
  return documents.map((document): Placed => {
    const steps = stepsOf(kase, document.file);
    const [folders, name = ''] = [steps.slice(0, -1), steps.at(-1)];
    const folder = folders.at(-1);
    const isNamedIndex = /^_?index$/i.test(name);
    // An index has its folder's address, unless a file beside the folder has that.
    const isFree = isNamedIndex && folder && !taken.has(folders.map(slugOf).join('/'));
    const path = addressOf(kase, isFree ? folders : steps);
    const title = isNamedIndex ? (folder ?? caseTitle) : titleOf(document.file);
    // Obsidian's index of a folder has the folder's name.
    const isIndex = isNamedIndex || name === folder;
    return isIndex && folder && held.get(folders.join('/'))?.length === 1
      ? { document, path, title, folders: folders.slice(0, -1), name: folder, isIndex: false }
      : { document, path, title, folders, name: isIndex ? (folder ?? '') : name, isIndex };
  });
}
