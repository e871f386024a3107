// The names of files and folders are in addresses, where no mark can hide a part of them.
import { basename, dirname } from 'node:path';
import type { FoundCase } from '../journal/cases.ts';
import { isMarkdown } from '../journal/content-folder.ts';
import type { Document } from '../journal/document.ts';
import { cleanLine } from '../journal/prose/clean-text.ts';
import { slugOf } from '../journal/slug.ts';
import type { Loading } from './loading.ts';

const TAG_NAMES = /^(?:secret|redacted|spoiler)$/;
const wordsIn = (text: string): string[] => slugOf(text).split('-');

/** Finds private words in a published name: marked there, or marked in the title that it goes with. */
function checkName({ error, warn }: Loading, file: string, typedTitle = ''): void {
  const name = isMarkdown(file) ? basename(file).replace(/\.\w+$/, '') : basename(file);
  const fix = 'Rename it, and put the marked words in its title.';
  if (cleanLine(name).withheld.length > 0) {
    error({ file }, 'This name has private words in it, and a name is published whole.', fix);
    return;
  }

  const title = cleanLine(typedTitle);
  if (title.withheld.length === 0) return;
  const [shown, named] = [wordsIn(title.text), wordsIn(name)];
  const hidden = wordsIn(typedTitle).filter((word) => !shown.includes(word));
  const words = hidden.filter((word) => !TAG_NAMES.test(word));
  if (words.length === 0 || !words.every((word) => named.includes(word))) return;
  // With the tag in it too, the name was made from the title, and nobody chose to publish it.
  const isFromTitle = hidden.some((word) => TAG_NAMES.test(word) && named.includes(word));
  const cause = 'This name is in an address, and has the words that the title keeps private.';
  (isFromTitle ? error : warn)({ file }, cause, 'Rename it.');
}

/** For a case's folder, and for the documents whose names become addresses in it. */
export function checkNames(loading: Loading, kase: FoundCase, documents: Document[]): void {
  const { dir, settings } = kase;
  const folders = new Set<string>();
  for (const { file } of documents)
    for (let folder = dirname(file); folder.length > dir.length; folder = dirname(folder))
      folders.add(folder);
  checkName(loading, dir, settings.title);
  for (const folder of folders) checkName(loading, folder);
  for (const { file, body, textOf } of documents)
    checkName(loading, file, textOf(['title']) ?? /^\s*# .*/.exec(body)?.[0]);
}
