// Sync services and file managers name a copy after its original, each in its own way and language.
// So a copy is known by its words, among the siblings whose names it contains.

import { basename, dirname, join } from 'pathe';
import { groupBy, remembered } from '../common/lists.ts';
import { relativePath } from '../common/paths.ts';
import { type ContentFolder, isMarkdown, type Listing } from '../journal/content-folder.ts';
import type { Document } from '../journal/document.ts';
import { errorAt, type Fault } from '../journal/fault.ts';
import { COMMENT_OPENER } from '../journal/prose/private-marks.ts';
import { PRIVATE_WORDS } from '../journal/tool-marks.ts';
import { foldersUp } from '../journal/tools/settings-files.ts';

const nameOf = (path: string): string =>
  (isMarkdown(path) ? basename(path).replace(/\.\w+$/, '') : basename(path))
    .normalize()
    .toLowerCase();

/** The shorter names within a name. "Day 1 copy" contains "Day 1", but "Day 10" does not. */
function partsOf(name: string): string[] {
  const splitsWord = (at: number) =>
    at > 0 && /^(\d\d|\p{Ll}{2})$/u.test(name.slice(at - 1, at + 1));
  const edges = Array.from({ length: name.length + 1 }, (_, at) => at).filter(
    (at) => !splitsWord(at),
  );
  const parts = new Set<string>();
  for (const from of edges) for (const to of edges) if (to > from) parts.add(name.slice(from, to));
  parts.delete(name);
  return [...parts];
}

const knownNamesakes = new WeakMap<Listing, Map<string, string[]>>();

/** For each Markdown file or folder, the siblings whose names it contains. */
function namesakesIn(listing: Listing): Map<string, string[]> {
  return remembered(
    knownNamesakes,
    listing,
    () =>
      new Map(
        [listing.files.filter(isMarkdown), listing.folders].flatMap((paths) => {
          const named = groupBy(paths, nameOf);
          return [...named].flatMap(([name, alike]) => {
            const others = partsOf(name)
              .filter((part) => named.has(part))
              .flatMap((part) => named.get(part) ?? []);
            return alike.map((path): [string, string[]] => [path, others.sort()]);
          });
        }),
      ),
  );
}

/** The files that this one may be a copy of, by its own name or by a folder's. */
export function originalsOf(content: ContentFolder, file: string): string[] {
  const namesakesBeside = (path: string) => namesakesIn(content.list(dirname(path)));
  return foldersUp(file, content.writing)
    .slice(0, -1)
    .flatMap((path) =>
      (namesakesBeside(path).get(path) ?? []).map((other) => join(other, relativePath(path, file))),
    )
    .filter((original) => namesakesBeside(original).has(original));
}

const PRIVATE_MARK = new RegExp(
  `${COMMENT_OPENER}|<redacted|(?:<|\\[!|class=["']?|:::+ ?|\\{\\.|ad-)(?:${PRIVATE_WORDS.join('|')})\\b`,
  'i',
);
const marksIn = ({ body }: Document): number => body.split(PRIVATE_MARK).length;
const lettersIn = (text: string): string => text.replace(/<\/?[a-z][^<>]*>|[^\p{L}\p{N}]/giu, '');

/** Whether most of a text is in another. It is compared in short runs, so small edits do not matter. */
function isMostlyIn(part: Document, whole: Document): boolean {
  const letters = lettersIn(whole.body);
  const runs = lettersIn(part.body.replace(/^#+ .*/gm, '')).match(/.{1,16}/gu) ?? [];
  const step = Math.ceil(runs.length / 200);
  const sample = runs.filter((_, at) => at % step === 0);
  return sample.filter((run) => letters.includes(run)).join('').length * 2 > sample.join('').length;
}

/** The error for two versions of a text, if one of them lacks the other's private marks. */
export function unlikeMarks(
  copy: Document,
  original: Document,
  isPrivate: (document: Document) => boolean,
): { unmarked: Document; fault: Fault } | undefined {
  if (isPrivate(copy)) return undefined;
  const more = isPrivate(original) ? 1 : marksIn(original) - marksIn(copy);
  const [unmarked, marked] = more > 0 ? [copy, original] : [original, copy];
  if (more === 0 || !isMostlyIn(unmarked, marked)) return undefined;
  // A longer name with more marks is often a fuller text, such as the GM's notes on a person.
  if (more < 0 && !isMostlyIn(marked, unmarked)) return undefined;
  const name = relativePath(dirname(unmarked.file), marked.file);
  const fault = errorAt(
    { file: unmarked.file },
    `This looks like a copy of ${name}, without the marks that keep its words private.`,
    'Delete one of the two, or start its name with _. If each is a text of its own, rename one.',
  );
  return { unmarked, fault };
}
