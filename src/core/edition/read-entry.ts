import { basename } from 'pathe';
import type { ContentFolder } from '../journal/content-folder.ts';
import type { Document } from '../journal/document.ts';
import { draftOf } from '../journal/draft.ts';
import { listIn } from '../journal/fields.ts';
import { WARNING_KEYS } from '../journal/header/field.ts';
import { readProse } from '../journal/prose/read.ts';
import type { PlugInUse } from '../journal/prose/reading.ts';
import { coveredWords } from '../journal/prose/spoiler-labels.ts';
import type { WrittenInline } from '../journal/prose/tokens.ts';
import type { WrittenProse } from '../journal/prose/tree.ts';
import { wordsOf } from '../journal/prose/wrapped-inlines.ts';
import { withEpilogueHeading } from '../journal/solo/turn-body.ts';
import { postedDay, readDate } from './dates.ts';
import type { Chapter, Entry, Note } from './edition.ts';
import type { PlannedEntry } from './game-part.ts';
import { isUnknownName } from './known-names.ts';
import { readLine, record, secretsFor, shownText, type TextLoading } from './loading.ts';
import { notationTests } from './notated.ts';
import { inlineText } from './plain-text.ts';
import type { Property } from './properties.ts';

/** A chapter or a note. With `keepsHeading`, a leading heading is not taken for its title. */
type OwnEntry = Pick<Entry, 'path' | 'label' | 'title'> & {
  document?: Document;
  keepsHeading?: boolean;
} & (Pick<Chapter, 'kind'> | Pick<Note, 'kind' | 'category'>);

/** An entry whose links are still as they were typed; until they are resolved it has no prose. */
export interface ReadEntry {
  entry: Entry;
  written: WrittenProse;
  file?: string;
  /** What else a link may call it. */
  aliases: string[];
  plugIns: PlugInUse[];
  properties?: Property[];
  /** Those that its properties name, with which `written` starts. */
  pictures?: WrittenProse['blocks'];
  /** What it was read from. */
  plan?: PlannedEntry | OwnEntry;
  /** The notes of the names that a notation tags in it. */
  mentions?: ReadEntry[];
}

export function readBody(
  loading: TextLoading,
  document: Document,
  takeTitle?: string | true,
  epilogueTitle?: string,
) {
  const options = {
    ...loading.prose,
    file: document.file,
    firstLine: document.bodyLine,
    secrets: secretsFor(loading),
    takeTitle,
    notations: notationTests(document, loading.prose.notation),
  };
  return loading.cache.read(document.file, JSON.stringify({ ...options, epilogueTitle }), () => {
    const plain = readProse(document.body, options);
    if (!epilogueTitle) return plain;
    const headed = readProse(withEpilogueHeading(document.body, epilogueTitle), options);
    // A heading with nothing under it would tell of an epilogue that is private.
    const isBare = headed.prose.blocks.at(-1)?.type === 'heading';
    return isBare ? plain : { ...plain, prose: headed.prose };
  });
}

/** A link has left out what may be a folder. `[[AC/DC]]` gets it back, since it names none. */
const withWholeNames = (content: ContentFolder, nodes: WrittenInline[]): WrittenInline[] =>
  nodes.map((node) => {
    const name = node.type === 'link' && node.to?.kind === 'name' ? node.to : undefined;
    if (name?.fullLabel && name.name.includes('/') && isUnknownName(content, name.name))
      return { type: 'text', value: name.name };
    return 'children' in node
      ? { ...node, children: withWholeNames(content, node.children) }
      : node;
  });

function readWriting(
  loading: TextLoading,
  document: Document,
  { kind, title: fallback }: Pick<Entry, 'kind' | 'title'>,
  keepsHeading: boolean,
  epilogueTitle?: string,
) {
  const { file } = document;
  const { language } = loading.prose;
  const shown = (key: string, text = document.textOf([key]) ?? '') =>
    text && shownText(loading, text, document.placeOf([key]));
  const allShown = (keys: readonly string[]): string[] =>
    keys.flatMap((key) => listIn(document, key).map((text) => shown(key, text))).filter(Boolean);
  const typedTitle = document.textOf(['title']);
  const { text: title = '', spoilers = [] } = typedTitle
    ? readLine(loading, typedTitle, document.placeOf(['title']))
    : {};
  // A game's entry already has a title of sorts, which only a top heading replaces.
  const headed =
    kind === 'chapter' || kind === 'note' || (kind !== 'character' && /^# /m.test(document.body));
  let body = readBody(
    loading,
    document,
    title || (headed && !keepsHeading) || undefined,
    epilogueTitle,
  );
  // A heading that only repeats the file's name is its title, even with others like it below.
  const [first] = body.prose.blocks;
  const heading = first?.type === 'heading' && headed ? inlineText(first.children).trim() : '';
  if (!title && !body.title && heading.toLowerCase() === fallback.toLowerCase())
    body = readBody(loading, document, heading, epilogueTitle);
  record(loading, file, body);

  const date = shown('date');
  const named = readDate(/^\d{4}-\d\d-\d\d/.exec(basename(file))?.[0] ?? '', language);
  return {
    title: title || wordsOf(withWholeNames(loading.content, body.heading ?? [])).trim(),
    plugIns: body.plugIns,
    date: date ? readDate(date, language).date : named.day && named.date,
    day: postedDay(document),
    warnings: [...new Set(allShown(WARNING_KEYS))],
    otherNames: allShown(['aliases', 'alias']),
    written: { ...body.prose, blocks: [...coveredWords(spoilers), ...body.prose.blocks] },
    aliases: ['aliases', 'alias', 'permalink', 'url', 'slug'].flatMap((key) =>
      listIn(document, key),
    ),
  };
}

export function readEntry(loading: TextLoading, planned: PlannedEntry | OwnEntry): ReadEntry {
  const { document, sealed, blank, keepsHeading, epilogueTitle, ...plan } = {
    epilogueTitle: undefined,
    keepsHeading: false,
    sealed: false,
    blank: false,
    day: undefined,
    ...planned,
  };
  const writing =
    document && !sealed
      ? readWriting(loading, document, plan, keepsHeading, epilogueTitle)
      : undefined;
  const entry = {
    ...plan,
    title: writing?.title || plan.title,
    date: writing?.date,
    day: plan.day ?? writing?.day,
    warnings: writing?.warnings ?? [],
    aliases: writing?.otherNames ?? [],
    draft: document !== undefined && loading.audience === 'preview' && draftOf(document).draft,
    prose: { blocks: [], footnotes: [] },
    words: 0,
    excerpt: '',
    links: [],
    backlinks: [],
  };
  return {
    entry,
    plan: planned,
    written: (!blank && writing?.written) || { blocks: [], footnotes: [] },
    file: document?.file,
    aliases: writing?.aliases ?? [],
    plugIns: (!blank && writing?.plugIns) || [],
  };
}
