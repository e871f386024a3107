// What a book holds, in order. The PDF and the EPUB both follow it.

import { runsIn } from '../common/lists.ts';
import type { Case, Credit, Entry, Form, Part } from '../edition/edition.ts';
import { safeOpening } from '../edition/spoilers.ts';
import type { Look } from '../games/looks.ts';
import type { Fact, Panel } from '../games/panels.ts';
import type { Words } from '../language/words.ts';
import { type Parted, partEpilogue } from './epilogue.ts';
import type { Mechanics } from './options.ts';

const OPENING_WORDS = 5;
const OPENING_SIGNS = 40;

/** A line of the contents. */
export interface Listing {
  /** An entry's path, or `/name` for a section of the book's own. */
  anchor: string;
  /** Such as "Update 3". */
  label?: string;
  title: string;
  /** 0 for a part of the book, and 1 for what is in it. */
  level: number;
}

/** An entry, or anything else that has a heading of its own. */
export interface Section extends Listing, Parted {
  kind:
    | 'title'
    | 'copyright'
    | 'dedication'
    | 'contents'
    | 'entry'
    | 'note'
    | 'form'
    | 'index'
    | 'credits';
  matter: 'front' | 'body' | 'back';
  look: Look;
  /** The part that begins with it, unless it is itself that part's first page. */
  part?: Listing;
  /** Stands above the title when there is no label. */
  kicker?: string;
  /** Above and below the prose. */
  before?: Panel[];
  after?: Panel[];
}

export const fullTitle = (words: Words, { label, title }: Omit<Listing, 'anchor'>): string =>
  label && title ? words.say('book.labelled', { label, title }) : (label ?? title);

export const isNumbered = ({ kind }: Entry): boolean => kind === 'update' || kind === 'recap';

/** The title of a part that has no first page of its own, to show above its first entry. */
export const partAbove = ({ kind, part }: Section): Listing | undefined =>
  kind === 'form' ? undefined : part;

/** An entry's label, unless it says no more than its title or its place in the book. */
export function labelOf(entry: Entry, words: Words): string | undefined {
  const { kind, label, title } = entry;
  const counted = words.say('entry.chapter', { number: Number(label.replace(/\D/g, '')) });
  const saysMore = isNumbered(entry) || (kind === 'chapter' && label !== counted);
  return saysMore && label !== title ? label : undefined;
}

const entrySection = (entry: Entry, look: Look, words: Words): Section => ({
  kind: 'entry',
  matter: 'body',
  anchor: entry.path,
  label: labelOf(entry, words),
  title: entry.title,
  level: 0,
  look,
  kicker: entry.kicker,
  entry,
  before: entry.before,
  after: [...(entry.reference ?? []), ...(entry.after ?? [])],
});

const formSection = ({ id, title, kicker, panels }: Form, look: Look): Section => ({
  kind: 'form',
  matter: 'body',
  anchor: `/${id}`,
  title,
  level: 0,
  look,
  kicker,
  before: panels,
});

/** Puts sections under one title in the contents. A first section with that title heads the rest. */
const asPart = (title: string, sections: Section[]): Section[] =>
  sections.map((section, at) => {
    if (at > 0) return { ...section, level: 1 };
    if (section.kind === 'form' && section.title === title) return section;
    return { ...section, level: 1, part: { anchor: `/part/${section.anchor}`, title, level: 0 } };
  });

/** Entries that follow one another in one folder are a part. The others stand under `title`, if any. */
function byFolder(sections: Section[], title?: string): Section[] {
  const runs = runsIn(sections, ([first], { entry }) => first.entry?.folder === entry?.folder);
  return runs.flatMap((run) => {
    const heading = run[0].entry?.folder ?? title;
    return heading ? asPart(heading, run) : run;
  });
}

/** Each game keeps its own look, except that a case's `theme` can move its first in or out of a logbook. */
const lookOf = ({ look, parts }: Case, part: Part): Look =>
  part === parts[0] && [look, part.look].includes('logbook') ? look : part.look;

function gameSections(kase: Case, part: Part, words: Words): Section[] {
  const look = lookOf(kase, part);
  const parted = kase.entries
    .filter((entry) => entry.part === part.id)
    .map((entry) => partEpilogue(kase, entrySection(entry, look, words), words));
  return asPart(part.title, [
    ...(part.dossier ? [formSection(part.dossier, look)] : []),
    ...parted.map(([story]) => story),
    ...(part.closing ? [formSection(part.closing, look)] : []),
    ...parted.flatMap(([, epilogue]) => epilogue ?? []),
  ]);
}

/** A site's list of a folder, such as Hugo's _index.md, would be an empty page. */
const isBareIndex = ({ isIndex, prose, before, backlinks }: Entry): boolean =>
  isIndex === true && prose.blocks.length + (before?.length ?? 0) + backlinks.length === 0;

export function planSections(kase: Case, words: Words, mechanics: Mechanics): Section[] {
  const { parts, look } = kase;
  const own = (kind: Section['kind'], matter: Section['matter'], title: string): Section => ({
    kind,
    matter,
    anchor: `/${kind}`,
    title,
    level: 0,
    look,
  });
  const loose = kase.entries.filter(
    (entry) => !isBareIndex(entry) && !parts.some(({ id }) => id === entry.part),
  );
  const chapters = loose
    .filter(({ kind }) => kind !== 'note')
    .map((entry) => entrySection(entry, look, words));
  const notes = loose
    .filter((entry) => entry.kind === 'note')
    .map((note): Section => {
      const kicker = words.say('book.category', { category: note.category });
      return { ...entrySection(note, look, words), kind: 'note', kicker };
    });
  const ledgers = parts.flatMap((part): Section[] =>
    mechanics === 'full' && part.ledger
      ? [{ ...formSection(part.ledger, lookOf(kase, part)), matter: 'back' }]
      : [],
  );
  return [
    own('title', 'front', kase.title),
    ...(copyrightOf(kase).length > 0
      ? [own('copyright', 'front', words.say('book.copyright'))]
      : []),
    ...(kase.dedication ? [own('dedication', 'front', words.say('book.dedication'))] : []),
    own('contents', 'front', words.say('book.contents')),
    ...parts.flatMap((part) => gameSections(kase, part, words)),
    ...byFolder(chapters, parts.length > 0 ? words.say('book.chapters') : undefined),
    ...byFolder(notes, words.say('book.notes')),
    ...(kase.entries.some(isIndexed) ? [own('index', 'back', words.say('book.index'))] : []),
    ...ledgers,
    own('credits', 'back', words.say('book.credits')),
  ];
}

/** The index has every note and character, and any other unnumbered entry that is linked to. */
const isIndexed = (entry: Entry): boolean =>
  (entry.kind === 'note' && !isBareIndex(entry)) ||
  entry.kind === 'character' ||
  (!isNumbered(entry) && entry.backlinks.length > 0);

/** What a name is filed under: "The Quay" goes with Q. */
export const indexKey = (title: string): string => title.replace(/^the (?=.)/i, '');

export function indexedEntries({ entries, language }: Case): Entry[] {
  const { compare } = new Intl.Collator([language, 'en'], { numeric: true });
  return entries.filter(isIndexed).sort((a, b) => compare(indexKey(a.title), indexKey(b.title)));
}

/** The stamp on the cover, and the two lines that are filled in there. */
export function coverOf({ parts, entries }: Case, words: Words): Part['cover'] {
  const counts = (['chapter', 'note'] as const).flatMap((kind): Fact[] => {
    const count = entries.filter((entry) => entry.kind === kind && !isBareIndex(entry)).length;
    return count > 0 ? [{ label: words.say(`book.cover.${kind}s`), value: `${count}` }] : [];
  });
  const { stamp = words.say('book.confidential'), facts = [] } = parts[0]?.cover ?? {};
  return { stamp, facts: [...facts, ...counts].slice(0, 2) };
}

/** The writer's own notice. Its year is that of the latest entry, and never the clock's. */
export function rightsOf({ day, author, rights, isbn }: Case): Credit[] {
  const notice = (author || rights) && ['©', day?.slice(0, 4), author].filter(Boolean).join(' ');
  return [
    notice !== '©' && notice,
    rights,
    isbn && `ISBN ${isbn.replace(/^isbn:?\s*/i, '')}`,
  ].flatMap((text) => (text ? { text } : []));
}

/** What the copyright page says: that notice, and the credits that the games' licences ask for. */
export const copyrightOf = (kase: Case): Credit[] => [
  ...rightsOf(kase),
  ...kase.parts.flatMap(({ credits }) => credits),
];

/** What the contents show for a numbered entry that has no title. Empty for any other section. */
export function openingWords(kase: Case, { entry, label }: Section): string {
  if (!entry || label || !isNumbered(entry)) return '';
  const words = (safeOpening(kase, entry) ?? '').split(/\s+/);
  const opening = [...words.slice(0, OPENING_WORDS).join(' ')].slice(0, OPENING_SIGNS).join('');
  return opening === words.join(' ') ? opening : `${opening.replace(/[\s,;:.…]+$/, '')}…`;
}

export function creditsOf(kase: Case, words: Words, storyOnly: boolean): Credit[] {
  const { author, parts, verified } = kase;
  return [
    ...(author ? [{ text: words.say('book.writtenBy', { author }) }] : []),
    ...parts.flatMap(({ credits }) => credits),
    ...(verified && !storyOnly ? [{ text: words.say('book.verified') }] : []),
    {
      text: words.say('credits.madeWith', {
        games: parts.filter(({ byOthers }) => byOthers).length,
      }),
    },
    ...(kase.typeface === undefined ? [{ text: words.say('book.fonts') }] : []),
  ];
}
