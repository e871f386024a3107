// From the content folder to what may be published. Privacy is decided here, and nowhere later.

import { basename, join } from 'pathe';
import { groupBy } from '../common/lists.ts';
import { type FoundCase, findCases } from '../journal/cases.ts';
import { ContentFolder } from '../journal/content-folder.ts';
import type { Fault, Place } from '../journal/fault.ts';
import { infoOf } from '../journal/files.ts';
import type { Journal } from '../journal/journal.ts';
import { FORMAT } from '../journal/settings.ts';
import { inNaturalOrder } from '../journal/slug.ts';
import { wordsFor } from '../language/catalogue.ts';
import { EditionCache } from './cache.ts';
import { ownComponents, SHIPPED_COMPONENTS, takenNames } from './components.ts';
import type { Audience, Edition, Entry } from './edition.ts';
import { importWarnings } from './import-warnings.ts';
import { languageNotice } from './language-guess.ts';
import { linkCases } from './link-cases.ts';
import { type Loading, reportingTo, type TextLoading } from './loading.ts';
import { addOldAddresses } from './moved.ts';
import { preferOwnNotes } from './own-notes.ts';
import { plugInWarnings } from './plug-in-warnings.ts';
import { RENAME_ONE, type ReadCase, readCase } from './read-case.ts';
import type { Decider } from './shape/reading-order.ts';
import { loadSiteSettings } from './site-settings.ts';
import { Targets } from './targets.ts';
import { heldBundles, toolHoldOnCase } from './tool-holds.ts';
import { noteFilesLeftOut, passedOver, proofread } from './unpublished.ts';
import type { Withheld } from './withheld.ts';
import { fallbackNotice } from './wording.ts';

export interface LoadOptions extends Journal {
  /** Where `src/components` is looked for. */
  projectDir?: string;
  audience: Audience;
  /** Only this case, even if it is a sample that has left the site. Its links may lead to others. */
  slug?: string;
  cache?: EditionCache;
  /** Also looks for faults in drafts, as `check` does. */
  thorough?: boolean;
  /** Is given each link that names nothing. */
  deadLinks?: Loading['deadLinks'];
  /** Told what share of the pictures and recordings has been checked. */
  onProgress?(done: number): void;
}

export interface Loaded {
  /** Safe to show even when there are errors: whatever is in doubt is left out. */
  edition: Edition;
  faults: Fault[];
  withheld: Withheld[];
  /** The file that each entry was made from. It is no part of the edition, which may be shown whole. */
  sources: Map<Entry, string | undefined>;
  /** What is left out of the whole site though it is not private. */
  passedOver: Withheld[];
  /** What decided the order of each case's chapters, by its slug. */
  orderedBy: Map<string, Decider[]>;
  /** Where a case.yaml would make one book, if the plain folders have become several cases. */
  oneBookAt?: string;
}

/** In file and line order, and each only once. */
export function inFileOrder<Item extends Place>(
  items: Item[],
  wordsOf: (item: Item) => string,
): Item[] {
  const once = new Map(items.map((item) => [`${item.file}:${item.line}:${wordsOf(item)}`, item]));
  const files = inNaturalOrder([...new Set(items.map(({ file = '' }) => file))]);
  const rank = new Map(files.map((file, at) => [file, at]));
  const rankOf = ({ file = '' }: Item) => rank.get(file) ?? 0;
  return [...once.values()].sort((a, b) => rankOf(a) - rankOf(b) || (a.line ?? 0) - (b.line ?? 0));
}

/** For the shelf and the search page of a site that names no language of its own. */
const commonestLanguage = (cases: ReadCase[]): string | undefined =>
  [...groupBy(cases, ({ kase }) => kase.language)].sort(
    ([, a], [, b]) => b.length - a.length,
  )[0]?.[0];

function checkChoice({ content, error }: Loading, all: FoundCase[], slug?: string): void {
  if (infoOf(content.host, content.dir)?.kind !== 'folder') {
    const fix = 'Check where your journal is, or start a new game.';
    error({ file: content.dir }, 'There is no such folder.', fix);
  } else if (slug && !all.some((found) => found.slug === slug)) {
    const fix = `Choose one of: ${all.map((found) => found.slug).join(', ')}.`;
    error({}, `There is no case "${slug}".`, fix);
  }
  for (const [at, found] of all.entries()) {
    const other = all[at - 1];
    if (other?.slug !== found.slug || (slug && slug !== found.slug)) continue;
    const cause = `This folder and "${basename(other.dir)}" would have the same address, ${found.slug}.`;
    error({ file: found.dir }, cause, RENAME_ONE);
  }
}

export async function loadEdition(options: LoadOptions): Promise<Loaded> {
  const { stages: _, ...loaded } = await loadKeepingStages(options);
  return loaded;
}

/** What an edition was made from, private words and all. */
export interface Stages {
  loading: TextLoading;
  cases: ReadCase[];
  neighbours: ReadCase[];
  targets: Targets;
}

export async function loadKeepingStages(
  options: LoadOptions,
): Promise<Loaded & { stages: Stages }> {
  const { audience, slug, thorough, cache = new EditionCache() } = options;
  cache.begin(options.host);
  const content = new ContentFolder(options);
  const started: Loading = {
    content,
    audience,
    cache,
    deadLinks: options.deadLinks,
    ...reportingTo([]),
  };
  const { hasLanguage, site, prose } = loadSiteSettings(started);
  const { host, projectDir, contentDir } = options;
  const own = projectDir ? ownComponents(host.files, projectDir, contentDir) : {};
  started.faults.push(...takenNames(own));
  const components = [...SHIPPED_COMPONENTS, ...Object.keys(own)];
  const loading: TextLoading = { ...started, prose: { ...prose, components } };
  /** Reads a case that is not published, and reports only its faults, to this list. */
  const readAside = (found: FoundCase, faults: Fault[]): ReadCase =>
    readCase({ ...loading, ...reportingTo(faults) }, found, site);

  const all = findCases(content);
  checkChoice(loading, all, slug);
  const hasOwn = all.some((found) => !found.settings.sample);
  const wanted = all.filter((found) =>
    slug ? found.slug === slug : !(hasOwn && found.settings.sample),
  );
  const isReadable = (found: FoundCase) => found.settings.format <= FORMAT;
  const holds = new Map(all.map((found) => [found, toolHoldOnCase(loading, found)]));
  const isOpen = (found: FoundCase) =>
    isReadable(found) && !holds.get(found) && (!found.settings.draft || audience === 'preview');
  for (const found of wanted) {
    loading.faults.push(...found.faults);
    if (isOpen(found) || !isReadable(found)) continue;
    const hold = holds.get(found);
    if (hold && !found.settings.draft) {
      loading.withheld.push({ file: found.dir, ...hold });
      if (slug)
        loading.error({ file: found.dir }, `This case is held back, as ${hold.what}.`, hold.fix);
      continue;
    }
    const signed = found.sign && { file: found.settingsFile?.file, ...found.sign };
    loading.withheld.push(signed ?? { file: found.dir, what: 'a case that is a draft' });
    if (thorough) readAside(found, loading.faults);
    else if (slug && found.faults.length === 0) {
      const cause = 'This case is a draft, so it is not published.';
      loading.error(
        found.settingsFile?.placeOf(['draft']) ?? {},
        cause,
        found.sign?.fix ?? 'Remove this line when it is ready.',
      );
    }
  }

  const cases = wanted.filter(isOpen).map((found) => readCase(loading, found, site));
  // Plain folders may link to and embed one another, so one alone is still read with the rest.
  const isPlain = (found: FoundCase) => !found.settingsFile;
  const neighbours = (wanted.some(isPlain) ? all : [])
    .filter((found) => !wanted.includes(found) && isPlain(found))
    .map((found) => readAside(found, []));
  const inner = all.filter(({ dir }) => dir !== content.writing);
  const closed = inner
    .filter((found) => !isOpen(found) || (found.settings.sample && !wanted.includes(found)))
    .map(({ dir }) => dir);
  const read = [...cases, ...neighbours];
  const published = read.flatMap(({ entries }) => entries.flatMap(({ file }) => file ?? []));
  preferOwnNotes([...cases, ...neighbours]);
  const targets = new Targets(content, read, [...closed, ...heldBundles(loading, published)]);
  const used = await linkCases(loading, cases, neighbours, targets, options);

  addOldAddresses(content.journal, cases);

  const others = inner.filter((found) => !wanted.includes(found)).map(({ dir }) => dir);
  noteFilesLeftOut(loading, content.writing, new Set([...used, ...published]), [
    ...closed,
    ...others,
  ]);
  loading.faults.push(...content.faults, ...importWarnings(loading, published));
  if (thorough)
    loading.faults.push(
      ...cases.flatMap((each) => proofread(loading, each)),
      ...plugInWarnings(cases),
    );
  // A plain folder of nothing but drafts would show only its name, which is a draft's too.
  const shown = cases.filter(({ found, entries }) => found.settingsFile || entries.length > 0);
  if (thorough && !hasLanguage)
    loading.faults.push(...(await Promise.all(shown.map(languageNotice))).flat());
  if (!hasLanguage)
    site.language = site.wording.language = commonestLanguage(shown) ?? site.language;
  site.wording.logbook = site.look === 'logbook' || shown.some(({ kase }) => kase.wording.logbook);
  for (const { kase, found } of thorough ? shown : []) {
    const place = found.settingsFile?.placeOf(['language']) ?? { file: found.dir };
    loading.faults.push(...fallbackNotice(kase.wording, place));
  }
  site.title ||= wordsFor(site.wording).say('site.title');
  const isSplit = [...shown, ...neighbours].filter(({ found }) => isPlain(found)).length > 1;
  return {
    stages: { loading, cases, neighbours, targets },
    edition: { audience, site, components: own, cases: shown.map(({ kase }) => kase) },
    sources: new Map(
      cases.flatMap(({ entries }) => entries.map(({ entry, file }) => [entry, file])),
    ),
    faults: inFileOrder(loading.faults, ({ cause }) => cause),
    withheld: inFileOrder(loading.withheld, ({ what }) => what),
    passedOver: slug ? [] : passedOver(loading, all, wanted),
    orderedBy: new Map(shown.map(({ kase, orderedBy }) => [kase.slug, orderedBy])),
    oneBookAt: isSplit ? join(content.writing, 'case.yaml') : undefined,
  };
}
