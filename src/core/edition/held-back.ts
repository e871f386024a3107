// Which Markdown files stay out of an edition, and what the writer is told of each.

import { basename, dirname, sep } from 'pathe';
import { relativePath } from '../common/paths.ts';
import { kindOf } from '../games/list.ts';
import type { FoundCase } from '../journal/cases.ts';
import { isRot, rotDocuments } from '../journal/catch-the-devil/rot-file.ts';
import { conflictCopy } from '../journal/conflicts.ts';
import type { Document } from '../journal/document.ts';
import { draftOf } from '../journal/draft.ts';
import type { Fault } from '../journal/fault.ts';
import { folderSign, type Sign } from '../journal/signs.ts';
import { originalsOf, unlikeMarks } from './copies.ts';
import { isDrawing } from './drawings.ts';
import type { Loading } from './loading.ts';
import { documentAt, toolHoldOn, unknownRulesOver } from './tool-holds.ts';
import type { Withheld } from './withheld.ts';

const isPrivate = (document: Document): boolean => draftOf(document).draft || isRot(document);

/** The errors for files that lack the private marks of another version of their text, by file. */
function unmarkedCopies(loading: Loading, documents: Document[]): Map<string, Fault> {
  const pairs = documents.flatMap((copy) =>
    originalsOf(loading.content, copy.file).flatMap(
      (file) => unlikeMarks(copy, documentAt(loading, file), isPrivate) ?? [],
    ),
  );
  return new Map(pairs.map(({ unmarked, fault }) => [unmarked.file, fault]));
}

function isInConflictCopy(dir: string, file: string): boolean {
  return relativePath(dirname(dir), file).split(sep).some(conflictCopy);
}

/** The sign among the folders of a case that a document lies in. */
export const folderSignOn = (
  { content }: Loading,
  found: FoundCase,
  document: Document,
): Sign | undefined =>
  folderSign(found.settingsFile ? found.dir : content.writing, document.file, document);

/** The documents of a case that this audience may not read. */
export function heldBackIn(
  loading: Loading,
  found: FoundCase,
  documents: Document[],
): Set<Document> {
  const { audience, faults, withheld } = loading;
  const unnamed = documents.filter(({ file }) => !isInConflictCopy(found.dir, file));
  const copies = unmarkedCopies(loading, unnamed);
  faults.push(...copies.values());

  // A sign says nothing new of the dossier, of which only what the GM reveals is published.
  const hasRot = found.games.some((name) => kindOf(name) === 'catch-the-devil');
  const [dossier] = hasRot ? rotDocuments(found, documents) : [];

  const names = documents.map(({ file }) => basename(file)).join('\n');

  function otherReason(document: Document): Omit<Withheld, 'file'> | undefined {
    if (isDrawing(document)) return { what: 'the source of a drawing' };
    // After 403.md, it is only the next chapter.
    const isNotFound = /^404\.\w+$/.test(basename(document.file)) && !found.settingsFile;
    if (isNotFound && !/^403\./m.test(names))
      return { what: 'another site’s page for a wrong address', fix: 'To publish it, rename it.' };
    return toolHoldOn(loading, found, document);
  }

  function isHeldBack(document: Document): boolean {
    const { file } = document;
    const {
      draft,
      sign,
      faults: unclear,
    } = loading.cache.read(file, 'draft', () => draftOf(document));
    faults.push(...document.faults, ...unclear);
    if (document.faults.length > 0 || copies.has(file) || isInConflictCopy(found.dir, file))
      return true;
    const anySign = draft ? sign : folderSignOn(loading, found, document);
    if (anySign ? document !== dossier : draft) {
      if (audience !== 'preview') withheld.push({ file, what: 'a draft', ...anySign });
      return audience !== 'preview';
    }
    const reason = otherReason(document);
    if (reason) {
      withheld.push({ file, ...reason });
      return true;
    }
    const rules = unknownRulesOver(loading, document);
    faults.push(...rules);
    if (rules.length > 0) return true;
    return false;
  }

  return new Set(documents.filter(isHeldBack));
}
