import { basename } from 'pathe';
import { kindOf } from '../games/list.ts';
import { lookNamed } from '../games/looks.ts';
import type { FoundCase } from '../journal/cases.ts';
import { isMarkdown } from '../journal/content-folder.ts';
import type { Document } from '../journal/document.ts';
import { draftOf } from '../journal/draft.ts';
import type { Place } from '../journal/fault.ts';
import { localeOf } from '../journal/labels.ts';
import { type Wording, wordsFor } from '../language/catalogue.ts';
import type { Case, Entry, SiteSettings } from './edition.ts';
import type { GameInput } from './game-part.ts';
import { isLogbook, PUBLISHERS } from './games.ts';
import { folderSignOn, heldBackIn } from './held-back.ts';
import { type Loading, shownLines, shownMessage, shownText, type TextLoading } from './loading.ts';
import { noteMisfiled } from './misfiled.ts';
import { type NamedPicture, pictureNamed } from './named-pictures.ts';
import { drawNotations } from './notations.ts';
import { readOwnEntries } from './own-entries.ts';
import { checkNames } from './private-names.ts';
import { type ReadEntry, readEntry } from './read-entry.ts';
import type { Decider } from './shape/reading-order.ts';
import { isStoryFolder } from './shape/roles.ts';
import { namedFile } from './site-settings.ts';
import { idOfFile, type SourceFile } from './source-file.ts';
import { documentAt } from './tool-holds.ts';
import { readLabels, untitledIn } from './wording.ts';

export interface ReadCase {
  found: FoundCase;
  kase: Case;
  prose: TextLoading['prose'];
  entries: ReadEntry[];
  pictures: NamedPicture[];
  /** What decided the order of its chapters. */
  orderedBy: Decider[];
  /** Its Markdown files that no entry is made from. */
  unpublished: Document[];
}

/** Where a site's tool keeps its pages. The site's own title says more. */
const SITE_FOLDER = /^(posts|docs|src|blog|journal|pages)$/i;

/** A folder such as Sessions or Notes says what the book is only beside the site's title. */
function titleByFolder({ name }: FoundCase, site: SiteSettings): string {
  if (!site.title) return name;
  const isSaid = site.title.toLowerCase().endsWith(` ${name.toLowerCase()}`);
  if (isSaid || SITE_FOLDER.test(name)) return site.title;
  return isStoryFolder(name) || /^notes$/i.test(name) ? `${site.title}: ${name}` : name;
}

const READING_ORDER: Entry['kind'][] = ['update', 'recap', 'chapter', 'character', 'rot', 'note'];

function fontsOf(loading: Loading, { dir, settings, settingsFile }: FoundCase): SourceFile[] {
  return settings.fonts.flatMap((name, at) => {
    const font = [dir, loading.content.writing]
      .map((from) => namedFile(loading, from, name, /\.(ttf|otf|ttc)$/i))
      .find(Boolean);
    const id = font && loading.cache.read(font, 'id', () => idOfFile(loading.content.host, font));
    if (font && id) return [{ source: font, id }];
    loading.error(
      settingsFile?.placeOf(['fonts', at]) ?? {},
      `There is no .ttf or .otf font "${name}" in the content folder.`,
      'Copy the font into the case, and give its path from case.yaml.',
    );
    return [];
  });
}

function typefaceOf(loading: Loading, { settings, settingsFile }: FoundCase): number | undefined {
  const { typeface, fonts } = settings;
  if (!typeface) return undefined;
  const stemOf = (name: string): string =>
    basename(name)
      .toLowerCase()
      .replace(/\.(ttf|otf|ttc)$/, '');
  const at = fonts.findIndex((name) => stemOf(name) === stemOf(typeface));
  if (at >= 0) return at;
  loading.error(
    settingsFile?.placeOf(['typeface']) ?? {},
    `The typeface "${typeface}" is not one of the case's fonts.`,
    'List its file under `fonts`, and give the same name here.',
  );
  return undefined;
}

export const RENAME_ONE = 'Rename one, so that they differ by a letter or a digit.';

function checkAddresses(loading: Loading, entries: ReadEntry[]): void {
  const files = new Map<string, string | undefined>();
  for (const { entry, file } of entries) {
    const other = files.get(entry.path);
    if (other && file) {
      const cause = `This file and ${basename(other)} would have the same address, ${entry.path}.`;
      loading.error({ file, line: 1 }, cause, RENAME_ONE);
    }
    files.set(entry.path, file);
  }
}

/** Decides which of a case's files are published, and reads those. */
export function readCase(siteLoading: TextLoading, found: FoundCase, site: SiteSettings): ReadCase {
  const { audience, content, faults, withheld } = siteLoading;
  const { settings, settingsFile, games } = found;
  const language = settings.language ?? site.language;

  const documents = found
    .files()
    .filter(isMarkdown)
    .map((file) => documentAt(siteLoading, file));
  noteMisfiled(siteLoading, found, documents);
  const heldBack = heldBackIn(siteLoading, found, documents);

  const asMessage = (text: string, place: Place) => shownMessage(siteLoading, text, place);
  const { labels, faults: mislabelled } = readLabels(localeOf(content, found).labels, asMessage);
  faults.push(...mislabelled);
  const wording: Wording = { language, logbook: isLogbook(found, site.look), labels };
  const words = wordsFor(wording);
  const { lineBreaks } = settingsFile?.textOf(['lineBreaks']) ? settings : siteLoading.prose;
  const loading = {
    ...siteLoading,
    prose: {
      components: siteLoading.prose.components,
      language,
      lineBreaks,
      titles: untitledIn(words),
      notation: settings.notation,
    },
  };
  const input: GameInput = {
    words,
    kase: found,
    audience,
    documents,
    isHeldBack: (document) => heldBack.has(document),
    shown: (text, place) => shownText(loading, text, place),
    shownMessage: asMessage,
  };
  const parts = games.map((name) => PUBLISHERS[kindOf(name)].partOf(input));
  wording.untranslated = parts.flatMap((part) => part.untranslated ?? []);
  const look = lookNamed(settings.theme) ?? parts[0]?.look ?? 'logbook';
  faults.push(...parts.flatMap((part) => part.faults));
  withheld.push(...parts.flatMap((part) => part.withheld));

  const claimed = new Set(parts.flatMap((part) => part.claimed));
  const rest = documents.filter(
    (document) => !claimed.has(document.file) && !heldBack.has(document),
  );
  const ordinary = rest.filter((document) => {
    const secrets = Object.values(PUBLISHERS).flatMap(({ secretIn }) => secretIn?.(document) ?? []);
    withheld.push(...secrets);
    return secrets.length === 0;
  });
  const placeOf = (key: string): Place => settingsFile?.placeOf([key]) ?? {};
  const shown = (key: string, text = '') => input.shown(text, placeOf(key)) || undefined;
  const title = shown('title', settings.title) ?? titleByFolder(found, site);
  const own = readOwnEntries(loading, input, ordinary, title);
  const entries = [
    ...parts.flatMap((part) => part.entries).map((planned) => readEntry(loading, planned)),
    ...own.entries,
  ].sort((a, b) => READING_ORDER.indexOf(a.entry.kind) - READING_ORDER.indexOf(b.entry.kind));
  for (const { entry, file } of audience === 'preview' ? entries : []) {
    if (!file) continue;
    const document = documentAt(loading, file);
    // No sign holds the dossier back.
    if (entry.kind === 'rot') entry.draft &&= !draftOf(document).sign;
    else entry.draft ||= folderSignOn(loading, found, document) !== undefined;
  }
  entries.push(...drawNotations(loading, entries, documents, words));
  checkAddresses(loading, entries);
  const named = own.entries.flatMap(({ file }) => (file ? documentAt(loading, file) : []));
  checkNames(loading, found, named);

  if (settings.seed) withheld.push({ ...placeOf('seed'), what: 'the seed' });
  const warnings = [
    ...parts.map((part) => part.warning),
    ...settings.warnings.map((warning) => shown('warnings', warning) ?? ''),
  ];
  const kase: Case = {
    slug: found.slug,
    title,
    author: shown('author', settings.author) ?? site.author,
    summary: shown('summary', settings.summary),
    dedication: shownLines(loading, settings.dedication ?? '', placeOf('dedication')) || undefined,
    rights: shownLines(loading, settings.rights ?? '', placeOf('rights')) || undefined,
    isbn: shown('isbn', settings.isbn),
    mechanics: settings.mechanics,
    language,
    wording,
    look,
    parts: [],
    warnings: [...new Set(warnings)].filter(Boolean),
    sample: settings.sample,
    draft: settings.draft,
    verified: parts.length > 0 && parts.every((part) => part.verified),
    day: entries
      .flatMap(({ entry }) => entry.day ?? [])
      .sort()
      .at(-1),
    fonts: fontsOf(loading, found),
    typeface: typefaceOf(loading, found),
    textSize: settings.textSize,
    coverFills: settings.coverFills || undefined,
    runOn: settings.runOn,
    entries: entries.map(({ entry }) => entry),
  };
  kase.parts = parts.flatMap((part) => part.publish?.(kase) ?? []);
  const published = new Set(entries.map(({ file }) => file));
  return {
    found,
    kase,
    prose: loading.prose,
    entries,
    pictures: [
      ...pictureNamed(settingsFile, ['cover'], (cover) => Object.assign(kase, { cover })),
      ...parts.flatMap((part) => part.pictures ?? []),
    ],
    orderedBy: own.orderedBy,
    unpublished: documents.filter(({ file }) => !published.has(file)),
  };
}
