import type { Case } from '../../edition/edition.ts';
import {
  type Column,
  display,
  retyped,
  setSpans,
  shortened,
  spanOf,
  typed,
  widthOf,
  within,
} from '../layout/column.ts';
import { type Mark, type Page, rect } from '../layout/page.ts';
import { heightOf, indented, prefixed, type Row, row, spaced, together } from '../layout/rows.ts';
import { stack } from '../layout/stack.ts';
import { fullTitle, isNumbered, type Listing, openingWords, type Section } from '../plan.ts';
import { linkTo } from '../prose/links.ts';
import { setHeading } from './headings.ts';

/** The number of the page that each anchor is on. */
export function pagesOfAnchors(pages: readonly Page[]): Map<string, number> {
  const found = new Map<string, number>();
  for (const { number, body } of pages) {
    for (const mark of body) if (mark.type === 'anchor') found.set(mark.id, number);
  }
  return found;
}

interface Layout {
  /** The width of the column of labels. */
  labels: number;
  /** Whether some of the lines are parts that hold others. */
  hasParts: boolean;
  /** The distance between its lines, as a share of the story's. */
  spacing: number;
}

/** The usual spacing, and the closer ones that are tried to save a page. */
const SPACINGS = [0.94, 0.88, 0.82, 0.76] as const;
/** Contents of more lines than this run to several pages anyway. */
const MOST_CLOSED_UP = 120;

/** `opening` stands in for the title of an entry that has none. */
type Line = Listing & { opening?: string };

function setListing(
  outer: Column,
  listing: Line,
  page: number,
  { labels, hasParts, spacing }: Layout,
): Row[] {
  const { size, leading: line } = outer.book.geometry;
  const isPart = hasParts && listing.level === 0;
  const item = within(within(outer, 'TOCI'), 'P');
  const link = linkTo(item, { anchor: listing.anchor }, fullTitle(outer.book.words, listing));
  const entry: Column = { ...item, tag: link.tag, align: 'start', leading: line * spacing };
  const inset = listing.label ? labels + size : listing.level * size;
  const at = (column: Column, text: string, x: number): Mark[] =>
    stack(setSpans({ ...column, leading: entry.leading }, [spanOf(column, text)]), x).marks;

  const type = isPart ? display(entry, 1.05) : retyped(entry, {}, 0.95);
  const words = { ...type, leading: entry.leading, width: outer.width - inset - size * 3.5 };
  const italic = retyped(words, { italic: true });
  const title = listing.opening
    ? spanOf(italic, shortened(italic, listing.opening))
    : spanOf(words, listing.title);
  const rows = indented(setSpans(words, [title]), inset);
  const faint = retyped(typed(entry), { colour: outer.look.inks.faint });
  if (rows.length === 0) rows.push({ ...row(entry.leading), x: inset });
  if (listing.label) prefixed(rows, at(faint, listing.label, size));

  const last = rows.at(-1) as Row;
  const end = Math.max(
    0,
    ...last.marks.map((mark) => (mark.type === 'text' ? mark.x + mark.width : 0)),
  );
  const number: Column = { ...display(entry, 0.95), align: 'right' };
  const leader = outer.width - inset - end - widthOf(number, `${page}`) - size;
  last.marks.push(
    ...at(number, `${page}`, -inset),
    rect(end + size / 2 + leader, last.height / 2 + size * 0.25, -leader, 0, {
      stroke: outer.look.line,
      strokeWidth: 0.7,
      dash: [0.01, 3.5],
    }),
  );
  for (const each of rows) {
    each.marks.push({
      type: 'link',
      x: -inset,
      y: 0,
      width: outer.width,
      height: each.height,
      ...link,
    });
  }
  return together(spaced(rows, isPart ? line * 0.6 : 1, isPart ? 2 : 1));
}

function listingsOf(kase: Case, { part, ...section }: Section): Line[] {
  const { matter, kind, entry, label, title } = section;
  // The notes are left to the index.
  if (matter === 'front' || kind === 'note') return part ? [part] : [];
  // An entry that has only its number shows it in the column of numbers.
  const isUntitled = entry && isNumbered(entry) && !label;
  return [
    ...(part ? [part] : []),
    isUntitled
      ? { ...section, label: title, title: '', opening: openingWords(kase, section) }
      : section,
  ];
}

export function setContents(column: Column, section: Section, pages: readonly Page[]): Row[] {
  const { kase, sections, geometry } = column.book;
  const listings = sections.flatMap((each) => listingsOf(kase, each));
  const numbers = pagesOfAnchors(pages);
  const heading = setHeading(column, section);
  const list = within(column, 'TOC');
  const labels = listings.reduce(
    (most, { label = '' }) => Math.max(most, widthOf(typed(list), label)),
    0,
  );
  const layout = {
    labels: labels + column.style.size * 0.7,
    hasParts: listings.some(({ level }) => level > 0),
  };
  const set = (spacing: number): Row[] =>
    listings.flatMap((listing, index) => {
      const page = numbers.get(listing.anchor) ?? 0;
      const rows = setListing(list, listing, page, { ...layout, spacing });
      (rows.at(-1) as Row).keep = (listings[index + 1]?.level ?? 0) > listing.level;
      return rows;
    });
  const [usual] = SPACINGS;
  const lines = set(usual);
  const height = heightOf([...heading, ...lines]);
  const pagesAt = (spacing: number): number =>
    Math.ceil((height - lines.length * geometry.leading * (usual - spacing)) / geometry.textHeight);
  const fewest = pagesAt(listings.length > MOST_CLOSED_UP ? usual : Math.min(...SPACINGS));
  const best = SPACINGS.find((spacing) => pagesAt(spacing) === fewest) ?? usual;
  return [...heading, ...(best === usual ? lines : set(best))];
}
