import { basename } from 'node:path';
import { kindOf } from '../games/list.ts';
import { type Look, lookNamed } from '../games/looks.ts';
import type { FoundCase } from '../journal/cases.ts';
import { isMarkdown } from '../journal/content-folder.ts';
import type { Document } from '../journal/document.ts';
import { errorAt } from '../journal/fault.ts';
import { localeOf } from '../journal/labels.ts';
import { type Wording, wordsFor } from '../language/catalogue.ts';
import type { Case, Entry } from './edition.ts';
import type { GameInput } from './game-part.ts';
import { isLogbook, PUBLISHERS } from './games.ts';
import { documentAt, heldBackIn } from './held-back.ts';
import { type Loading, shownLines, shownText } from './loading.ts';
import { noteMisfiled } from './misfiled.ts';
import { type NamedPicture, pictureNamed } from './named-pictures.ts';
import { drawNotations } from './notations.ts';
import { readOwnEntries } from './own-entries.ts';
import { privateNames } from './private-names.ts';
import { type ProseSettings, type ReadEntry, readEntry } from './read-entry.ts';
import type { Decider } from './shape/reading-order.ts';
import { namedFile } from './site-settings.ts';
import { readLabels, untitledIn } from './wording.ts';

export interface ReadCase {
  found: FoundCase;
  kase: Case;
  proseSettings: ProseSettings;
  entries: ReadEntry[];
  pictures: NamedPicture[];
  /** What decided the order of its chapters. */
  orderedBy: Decider[];
  /** Its Markdown files that no entry is made from. */
  unpublished: Document[];
}

const READING_ORDER: Entry['kind'][] = ['update', 'recap', 'chapter', 'character', 'rot', 'note'];

function fontsOf(loading: Loading, { dir, settings, settingsFile }: FoundCase): string[] {
  return settings.fonts.flatMap((name, at) => {
    const font = [dir, loading.content.writing]
      .map((from) => namedFile(loading, from, name, /\.(ttf|otf|ttc)$/i))
      .find(Boolean);
    if (font) return [font];
    loading.faults.push(
      errorAt(
        { file: settingsFile?.file, line: settingsFile?.lineOf(['fonts', at]) },
        `There is no .ttf or .otf font "${name}" in the content folder.`,
        'Copy the font into the case, and give its path from case.yaml.',
      ),
    );
    return [];
  });
}

function checkAddresses(loading: Loading, entries: ReadEntry[]): void {
  const files = new Map<string, string | undefined>();
  for (const { entry, file } of entries) {
    const other = files.get(entry.path);
    if (other && file) {
      const cause = `This file and ${basename(other)} would have the same address, ${entry.path}.`;
      loading.faults.push(
        errorAt(
          { file, line: 1 },
          cause,
          'Rename one, so that they differ by a letter or a digit.',
        ),
      );
    }
    files.set(entry.path, file);
  }
}

/** Decides which of a case's files are published, and reads those. */
export function readCase(
  loading: Loading,
  found: FoundCase,
  defaults: ProseSettings & { author?: string; look?: Look },
): ReadCase {
  const { audience, faults, withheld } = loading;
  const { settings, settingsFile, games } = found;
  const language = settings.language ?? defaults.language;

  const documents = found
    .files()
    .filter(isMarkdown)
    .map((file) => documentAt(loading, file));
  noteMisfiled(loading, found, documents);
  const heldBack = heldBackIn(loading, found, documents);

  const publishers = games.map((name) => PUBLISHERS[kindOf(name)]);
  const chosen = lookNamed(settings.theme);
  const { labels, faults: mislabelled } = readLabels(localeOf(loading.content, found).labels);
  faults.push(...mislabelled);
  const wording: Wording = { language, logbook: isLogbook(found, defaults.look), labels };
  const proseSettings = {
    language,
    lineBreaks: settingsFile?.textOf(['lineBreaks']) ? settings.lineBreaks : defaults.lineBreaks,
    titles: untitledIn(wordsFor(wording)),
  };
  const input: GameInput = {
    words: wordsFor(wording),
    contentDir: loading.content.dir,
    kase: found,
    audience,
    documents,
    isHeldBack: (document) => heldBack.has(document),
    shown: (text, place) => shownText(loading, text, place, language),
  };
  const parts = publishers.map(({ partOf }) => partOf(input));
  wording.untranslated = parts.flatMap((part) => part.untranslated ?? []);
  const look = chosen ?? parts[0]?.look ?? 'folder';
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
  const own = readOwnEntries(loading, input, ordinary, proseSettings);
  const entries = [
    ...parts
      .flatMap((part) => part.entries)
      .map((planned) => readEntry(loading, planned, proseSettings)),
    ...own.entries,
  ].sort((a, b) => READING_ORDER.indexOf(a.entry.kind) - READING_ORDER.indexOf(b.entry.kind));
  const notation = { words: input.words, language, notation: settings.notation };
  entries.push(...drawNotations(loading, entries, documents, notation));
  checkAddresses(loading, entries);
  faults.push(
    ...privateNames(
      found,
      own.entries.flatMap(({ file }) => (file ? documentAt(loading, file) : [])),
    ),
  );

  const placeOf = (key: string) => ({
    file: settingsFile?.file,
    line: settingsFile?.lineOf([key]),
  });
  const shown = (key: string, text = '') => input.shown(text, placeOf(key)) || undefined;
  if (settings.seed) withheld.push({ ...placeOf('seed'), what: 'the seed' });
  const warnings = [
    ...parts.map((part) => part.warning),
    ...settings.warnings.map((warning) => shown('warnings', warning) ?? ''),
  ];
  const kase: Case = {
    slug: found.slug,
    title: shown('title', settings.title) ?? found.name,
    author: shown('author', settings.author) ?? defaults.author,
    summary: shown('summary', settings.summary),
    dedication:
      shownLines(loading, settings.dedication ?? '', placeOf('dedication'), language) || undefined,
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
    runOn: settings.runOn,
    entries: entries.map(({ entry }) => entry),
  };
  kase.parts = parts.flatMap((part) => part.publish?.(kase) ?? []);
  const published = new Set(entries.map(({ file }) => file));
  return {
    found,
    kase,
    proseSettings,
    entries,
    pictures: [
      ...pictureNamed(settingsFile, ['cover'], (cover) => Object.assign(kase, { cover })),
      ...parts.flatMap((part) => part.pictures ?? []),
    ],
    orderedBy: own.orderedBy,
    unpublished: documents.filter(({ file }) => !published.has(file)),
  };
}
