// The pages at the back of a book: the index of names, and the credits, which the copyright page shares.

import { addTo } from '../../common/lists.ts';
import type { Credit, Entry } from '../../edition/edition.ts';
import {
  type Column,
  joined,
  retyped,
  setSpans,
  setText,
  spanOf,
  typed,
  within,
} from '../layout/column.ts';
import { type Page, pageAnchor } from '../layout/page.ts';
import {
  heightOf,
  keptWithNext,
  type Row,
  row,
  spaced,
  together,
  undivided,
} from '../layout/rows.ts';
import { copyrightOf, creditsOf, indexedEntries, indexKey, type Section } from '../plan.ts';
import { linkStyle, linkTo } from '../prose/links.ts';
import type { Span } from '../type/spans.ts';
import { pagesOfAnchors } from './contents.ts';
import { anchorOf, setHeading } from './headings.ts';

/** The pages that link to each entry. */
function mentionsIn(pages: readonly Page[]): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const { number, body } of pages) {
    for (const mark of body)
      if (mark.type === 'link' && mark.mentions) addTo(found, mark.mentions, number);
  }
  return found;
}

const initialOf = (title: string): string =>
  [...indexKey(title).normalize('NFD')][0]?.toUpperCase() ?? '';

function setName(outer: Column, { title }: Entry, own: number, mentions: Iterable<number>): Row[] {
  const line: Column = within({ ...retyped(outer, {}, 0.92, 1.42), align: 'start' }, 'P');
  const numbers = [...new Set([own, ...mentions])].sort((a, b) => a - b);
  const [plain, bold] = [spanOf(line, '').style, spanOf(line, '', { bold: true }).style];
  const spans = numbers.map((page): Span => {
    const label = line.book.words.say('book.index.link', { title, page });
    const link = linkTo(line, { anchor: pageAnchor(page) }, label);
    return { text: `${page}`, style: page === own ? bold : plain, link };
  });
  return setSpans(line, [spanOf(line, `${title}, `), ...joined(line, spans, ', ')], {
    indent: -line.style.size * 1.5,
  });
}

export function setIndex(column: Column, section: Section, earlier: readonly Page[]): Row[] {
  const [pages, mentions] = [pagesOfAnchors(earlier), mentionsIn(earlier)];
  const starts = column.book.kase.entries
    .flatMap(({ path }) => pages.get(path) ?? [])
    .sort((a, b) => a - b);
  const nextStart = new Map(starts.map((start, at) => [start, starts[at + 1]]));
  /** An entry that names it with no link on any page, as a notation's tag does, gives its first page. */
  const pagesOf = ({ path, backlinks }: Entry): number[] => {
    const linked = mentions.get(path) ?? [];
    const unlinked = backlinks
      .flatMap((from) => pages.get(from) ?? [])
      .filter((start) => {
        const end = nextStart.get(start) ?? Number.POSITIVE_INFINITY;
        return !linked.some((page) => page >= start && page <= end);
      });
    return [...linked, ...unlinked];
  };
  const key = retyped(typed(column), { colour: column.look.inks.faint });
  return [
    ...setHeading(column, section),
    ...setText(key, column.book.words.say('book.index.key')),
    ...indexedEntries(column.book.kase).flatMap((entry, index, entries) => {
      const own = pages.get(entry.path) as number;
      const rows = setName(column, entry, own, pagesOf(entry));
      const isNewLetter = initialOf(entry.title) !== initialOf(entries[index - 1]?.title ?? '');
      return spaced(rows, isNewLetter ? column.leading / 2 : 0, 0);
    }),
  ];
}

function setAddress(column: Column, url: string): Row[] {
  const line = within(typed(column), 'P');
  return setSpans(line, [
    { ...spanOf(line, url, linkStyle(line)), link: linkTo(line, { url }, url) },
  ]);
}

const setCreditLines = (column: Column, credits: Credit[]): Row[] =>
  credits.flatMap(({ text, url }) =>
    together([
      ...spaced(setText(column, text), column.leading * 0.6, 0),
      ...(url ? setAddress(column, url) : []),
    ]),
  );

export function setCredits(page: Column, section: Section): Row[] {
  const { kase, words, storyOnly, geometry } = page.book;
  const column: Column = { ...retyped(page, {}, 0.86, 1.42), align: 'start' };
  const lines = setCreditLines(column, creditsOf(kase, words, storyOnly));
  keptWithNext(lines.slice(0, Math.min(2, lines.length - 1)));
  return undivided([...setHeading(page, section), ...lines], geometry.textHeight);
}

/** Small print, at the foot of the page behind the title. */
export function setCopyright(page: Column, section: Section): Row[] {
  const { kase, geometry } = page.book;
  const column: Column = { ...retyped(page, {}, 0.8, 1.42), align: 'start' };
  const lines = [
    ...setText(retyped(column, { italic: true }), kase.title),
    ...setCreditLines(column, copyrightOf(kase)),
  ];
  const above = Math.max(0, geometry.textHeight - heightOf(lines) - 1);
  return [{ ...row(above, [anchorOf(column, section)]), keep: true }, ...lines];
}
