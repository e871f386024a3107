// The search index is made from the edition and not from the pages, so it is made while Astro works,
// and a preview has one too.

import { summaryOf } from '../../core/edition/cases.ts';
import type { Case, Edition } from '../../core/edition/edition.ts';
import { plainText } from '../../core/edition/plain-text.ts';
import { endingIn, safeSummary, safeTitle } from '../../core/edition/spoilers.ts';
import { textIn } from '../../core/games/panel-text.ts';
import { wordsFor } from '../../core/language/catalogue.ts';
import { type Cache, hashOf } from '../run/cache.ts';
import { indexFolders } from '../search-parts.ts';
import { partWords } from '../search-words.ts';

/** Pagefind's ready-made search boxes, which our own page replaces. */
const UNUSED = /^pagefind-(.*ui|highlight)\./;

const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;

type Files = [path: string, bytes: Uint8Array][];

const urlOf = (address: string) => `/${address.split('/').map(encodeURIComponent).join('/')}/`;

function recordsOf(kase: Case) {
  const folder = {
    url: urlOf(kase.slug),
    lines: [kase.title, summaryOf(kase), ...textIn(kase.parts.flatMap(({ overview }) => overview))],
    meta: { title: kase.title, where: wordsFor(kase.wording).say('search.case') },
  };
  const entries = kase.entries.map((entry) => ({
    url: urlOf(`${kase.slug}/${entry.path}`),
    lines: [
      entry.title,
      ...entry.aliases,
      plainText(entry.prose, { spoilers: false, mechanics: true }),
      ...[entry.before, entry.reference, entry.after].flatMap(textIn),
    ],
    meta: {
      title: safeTitle(kase, entry),
      where: entry.label === entry.title ? kase.title : `${kase.title} · ${entry.label}`,
      ...((endingIn(kase, entry) || entry.warnings.length > 0) && {
        instead: safeSummary(kase, entry),
      }),
    },
  }));
  return [folder, ...entries];
}

type SearchRecord = ReturnType<typeof recordsOf>[number];

async function indexOf(records: SearchRecord[], language: string, folder: string): Promise<Files> {
  const pagefind = await import('pagefind');
  try {
    const { index, errors } = await pagefind.createIndex();
    if (!index) throw new Error(`The search index could not be made: ${errors.join(' ')}`);
    const added = await Promise.all(
      records.map(({ url, lines, meta }) => {
        const content = partWords(lines.filter(Boolean).join(' · ').replace(UNTIDY_SPACE, ' '));
        return index.addCustomRecord({ url, content, meta, language });
      }),
    );
    const made = await index.getFiles();
    const failures = [...added, made].flatMap((answer) => answer.errors);
    if (failures.length > 0) throw new Error(`The search index could not be made: ${failures[0]}`);
    return made.files
      .filter(({ path }) => !UNUSED.test(path))
      .map(({ path, content }) => [`${folder}/${path.replaceAll('\\', '/')}`, content]);
  } finally {
    await pagefind.close();
  }
}

/** The files of every index. A preview's hold drafts, so they are kept apart. */
export async function searchFiles(edition: Edition, cache: Cache): Promise<Files> {
  const { site, cases, audience } = edition;
  // An index serves every case, so it has one language's stems.
  const [shared, ...others] = new Set(cases.map(({ language }) => language));
  const language = (shared && others.length === 0 ? shared : site.language).toLowerCase();
  const all = cases.flatMap(recordsOf);
  const folders = indexFolders(edition);
  const files: Files[] = [];
  for (const [part, folder] of folders.entries()) {
    // They are dealt out in turn, so that a word is as rare, and scores as much, in each index.
    const records = all.filter((_, at) => at % folders.length === part);
    const make = () => indexOf(records, language, folder);
    files.push(await cache.get('search', [audience, folder], hashOf([language, records]), make));
  }
  return files.flat();
}
