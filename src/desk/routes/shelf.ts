// What lies on the desk, from headers alone. The edition takes too long to make for every change.

import { basename, dirname, extname, join } from 'pathe';
import { relativePath } from '../../core/common/paths.ts';
import { EditionCache } from '../../core/edition/cache.ts';
import { type GameKind, kindOf } from '../../core/games/list.ts';
import { THEME_OF, type Theme } from '../../core/games/looks.ts';
import { capitalised } from '../../core/games/phrases.ts';
import type { Host } from '../../core/host.ts';
import { type FoundCase, findCases } from '../../core/journal/cases.ts';
import { isMarkdown } from '../../core/journal/content-folder.ts';
import { type Document, readDocument } from '../../core/journal/document.ts';
import { draftOf } from '../../core/journal/draft.ts';
import { itemAt, itemsOf } from '../../core/journal/files.ts';
import { removedPages } from '../../core/journal/history/versions.ts';
import { titleFrom } from '../../core/journal/slug.ts';
import type { Desk } from './context.ts';
import { pathOf } from './paths.ts';

export interface CaseLabel {
  slug: string;
  title: string;
  author?: string;
  summary?: string;
  language?: string;
  theme: Theme;
  sample: boolean;
  draft: boolean;
  /** Its folder, as a path at the desk. */
  dir: string;
  entries: number;
  /** Those of its games that can be played here. */
  games: GameKind[];
}

export interface Listed {
  path: string;
  /** The folder that holds it, within the case. */
  section: string;
  title: string;
  /** Such as "Update 3", for a numbered file. */
  label?: string;
  draft: boolean;
}

export interface CaseContents extends CaseLabel {
  files: Listed[];
  privatePaths: string[];
  /** Pages that are gone, and have earlier versions. */
  removedPaths: string[];
}

function labelOf(desk: Desk, kase: FoundCase): CaseLabel {
  const { title = kase.name, author, summary, language, sample, draft, theme } = kase.settings;
  const games = kase.games.map(kindOf).filter((kind) => desk.games.has(kind));
  return {
    ...{ slug: kase.slug, title, author, summary, language, sample, draft },
    theme: theme ?? THEME_OF[desk.games.get(games[0] ?? '')?.look(kase) ?? 'folder'],
    dir: pathOf(desk, kase.dir),
    entries: kase.files().filter(isMarkdown).length,
    games,
  };
}

export const shelfOf = (desk: Desk): CaseLabel[] =>
  findCases(desk)
    .map((kase) => labelOf(desk, kase))
    .sort((a, b) => Number(a.sample) - Number(b.sample));

function listed(desk: Desk, kase: FoundCase, document: Document, called?: string): Listed {
  const { file, body } = document;
  const name = basename(file, extname(file));
  const folder = relativePath(kase.dir, dirname(file));
  const noun = capitalised(called ?? titleFrom(basename(folder)).replace(/s$/, ''));
  const label = folder && /^\d+$/.test(name) ? `${noun} ${Number(name)}` : undefined;
  const given =
    document.textOf(['title']) ?? document.textOf(['name']) ?? /^\s*# +(.+)/.exec(body)?.[1];
  return {
    path: pathOf(desk, file),
    section: folder.split(/[\\/]/).filter(Boolean).map(titleFrom).join(' · '),
    title: given ?? label ?? titleFrom(name),
    label,
    draft: draftOf(document).draft,
  };
}

/** A file, or all the files under a folder. Links are not followed. */
function filesAt(host: Host, path: string, kind = itemAt(host, path)?.kind): string[] {
  if (kind !== 'folder') return [path];
  return itemsOf(host, path)
    .filter(({ name }) => !name.includes('\\'))
    .flatMap((item) => filesAt(host, join(path, item.name), item.kind));
}

/** The files that are private by their names, or by their folders'. */
function privateFiles(kase: FoundCase): string[] {
  return [...new Set([kase.dir, ...kase.files().map((file) => dirname(file))])]
    .flatMap((dir) => kase.content.list(dir).skipped)
    .filter(({ file, why }) => why === 'name' && !basename(file).startsWith('.'))
    .flatMap(({ file }) => filesAt(kase.host, file));
}

const cache = new EditionCache();

export function contentsOf(desk: Desk, kase: FoundCase): CaseContents {
  cache.begin(desk.host);
  const open = kase.files().filter(isMarkdown);
  const closed = privateFiles(kase).filter(isMarkdown);
  const names = new Map(
    kase.games.flatMap((game) =>
      Object.entries(desk.games.get(kindOf(game))?.fileNames?.(kase) ?? {}),
    ),
  );
  return {
    ...labelOf(desk, kase),
    files: open.map((file) => {
      const called = names.get(relativePath(kase.dir, dirname(file)).toLowerCase());
      const read = () => listed(desk, kase, readDocument(desk.host, file), called);
      return cache.read(file, JSON.stringify([kase.dir, called]), read);
    }),
    privatePaths: closed.map((file) => pathOf(desk, file)),
    removedPaths: removedPages(desk, kase.dir).map((file) => pathOf(desk, file)),
  };
}
