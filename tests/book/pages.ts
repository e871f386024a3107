// Ways to look at a book's page data.

import { PALETTE } from '../../src/core/art/palette.ts';
import { layOut as binders } from '../../src/core/book/lay-out.ts';
import { columnsOn } from '../../src/core/book/layout/geometry.ts';
import { stretchesOf } from '../../src/core/book/stretches.ts';
import { loadBidi } from '../../src/core/book/type/bidi.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { editionOf } from '../support/edition.ts';

// `setBook` would do this, for a case that needs it.
await loadBidi({ language: 'he' });

/** All the pages, with their marks, since nothing prints them. */
export function layOut(host, kase, options) {
  const layout = binders(host, kase, options);
  let step = layout.next();
  for (; !step.done; step = layout.next()) {
    const binder = step.value;
    for (const stretch of stretchesOf(binder.book)) Array.from(binder.add(binder.set(stretch)));
  }
  return step.value;
}

/** The only case in a content folder, or in the given files. */
export async function caseOf(files, options) {
  const { edition, faults } = await editionOf(files, options);
  const errors = faults.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Error(JSON.stringify(errors));
  return edition.cases[0];
}

export function textOf({ parts }) {
  let text = '';
  for (const { glyphs = [] } of parts) for (const glyph of glyphs) text += glyph.text;
  return text;
}

export const textMarks = (marks) => marks.filter(({ type }) => type === 'text');

export const isIn = (tag, role) => Boolean(tag) && (tag.role === role || isIn(tag.parent, role));

/** The runs of a page, joined where one follows another on a baseline. */
export function linesOf(page) {
  const lines = [];
  for (const mark of textMarks(page.body)) {
    const last = lines.at(-1);
    if (last && Math.abs(last.y - mark.y) < 5 && mark.x >= last.right - 1) {
      last.text += textOf(mark);
      last.right = mark.x + mark.width;
      last.marks.push(mark);
    } else {
      const { x, y, width, tag } = mark;
      lines.push({
        text: textOf(mark),
        left: x,
        right: x + width,
        y,
        tag,
        marks: [mark],
        page: page.number,
      });
    }
  }
  return lines;
}

export const pageText = (page) =>
  linesOf(page)
    .map(({ text }) => text)
    .join('\n');

/** Lays out one chapter, and gives its own pages and lines, less the title. */
export async function chapter(text, options = {}, files = {}) {
  const kase = await caseOf({ 'tale/one.md': `---\ntitle: One\n---\n${text}\n`, ...files });
  const laid = layOut(nodeHost, kase, { size: 'a5', ...options });
  const at = (id) => laid.pages.findIndex((page) => page.body.some((mark) => mark.id === id));
  const pages = laid.pages.slice(at(kase.entries[0].path), at('/credits'));
  return { ...laid, all: laid.pages, pages, lines: pages.flatMap(linesOf).slice(1) };
}

/** The room that a mark's ink takes, or nothing for a mark that may lie under or over others. */
function inkOf(mark) {
  if (mark.type === 'image') return { ...mark, name: 'an image' };
  if (mark.type !== 'text' || textOf(mark).trim() === '') return undefined;
  const { x, y, width, size } = mark;
  return { x, y: y - size * 0.62, width, height: size * 0.72, name: `"${textOf(mark)}"` };
}

/** Punctuation hangs this far into the margin, and a clip over the edge of its sheet. */
const OVERHANG = 2.5;
const CLIP = 8;

/** Everything that is outside the margins or on top of something else, in words. */
export function misplaced({ book: { geometry, edition }, pages }) {
  const hasCover = edition !== 'lulu' && edition !== 'kdp';
  return pages.slice(hasCover ? 1 : 0).flatMap((page) => {
    const left = columnsOn(page.number, geometry).full;
    const faults = [];
    for (const mark of page.body) {
      const box =
        inkOf(mark) ?? (['rect', 'art'].includes(mark.type) && { ...mark, name: mark.type });
      if (!box) continue;
      const slack = mark.type === 'text' || mark.type === 'image' ? OVERHANG : CLIP;
      const isInside =
        box.x >= left - slack &&
        box.x + box.width <= left + geometry.fullWidth + slack &&
        box.y >= geometry.top - slack &&
        box.y + box.height <= geometry.height - geometry.bottom + slack;
      if (!isInside) faults.push(`page ${page.number}: ${box.name} is outside the margins`);
    }
    const boxes = [...page.body, ...page.headAndFoot].flatMap((mark) => inkOf(mark) ?? []);
    boxes.forEach((a, index) => {
      for (const b of boxes.slice(index + 1)) {
        const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
        const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
        if (across > 0.3 && down > 0.3)
          faults.push(`page ${page.number}: ${a.name} overlaps ${b.name}`);
      }
    });
    return faults;
  });
}

/** The marks of a page that stand in its column of text, less its footnotes. */
function textColumnOf({ geometry }, page) {
  const left = columnsOn(page.number, geometry).text;
  const inside = ({ x }) => x > left - CLIP && x < left + geometry.measure;
  return page.body.filter((mark) => inside(mark) && !isIn(mark.tag, 'Note'));
}

/** Each large gap inside a section, and each section that leaves under four lines for its last page. */
export function badBreaks({ book, pages }) {
  const { top, bottom, height } = book.geometry;
  const anchors = new Set(book.sections.map(({ anchor, part }) => part?.anchor ?? anchor));
  const backCover = book.edition === 'booklet' ? -1 : undefined;
  return pages.slice(pageNumberOf({ pages }, '/contents') - 1, backCover).flatMap((page) => {
    const marks = textColumnOf(book, page);
    const nextSection = marks.find(({ id }) => anchors.has(id))?.y ?? height;
    if (marks.length === 0 || nextSection < top + 1) return [];

    const faults = [];
    const before = pages[page.number - 2];
    const ends = textColumnOf(book, before).map((mark) => mark.y + (mark.height ?? 3));
    const hasFootnotes = before.body.some(({ id }) => id?.includes('^'));
    const gap = (height - bottom - Math.max(...ends)) / (height - top - bottom);
    if (gap > 1 / 3 && !hasFootnotes) faults.push(`page ${before.number} is ${gap} empty`);

    const carried = marks.filter(({ y }) => y < nextSection);
    const bars = carried.filter(({ fill, height }) => fill === PALETTE.cardInk && height > 5);
    const lines = new Set([...textMarks(carried), ...bars].map(({ y }) => Math.round(y))).size;
    const hasPicture = carried.some(({ type, height }) => type === 'image' || height > 50);
    if (lines < 4 && !hasPicture) faults.push(`page ${page.number} has ${lines} lines`);
    return faults;
  });
}

/** The text in the order of its tags, which is the order that a screen reader follows. */
export function readAloud({ pages }) {
  const placeOf = (tag) => (tag ? `${placeOf(tag.parent)}.${`${tag.order}`.padStart(4, '0')}` : '');
  // A link is read where it stands in its paragraph.
  return textMarks(pages.flatMap(({ body }) => body))
    .map((mark) => ({
      mark,
      place: placeOf(mark.tag?.role === 'Link' ? mark.tag.parent : mark.tag),
    }))
    .sort((a, b) => Number(a.place > b.place) - Number(a.place < b.place))
    .map(({ mark }) => textOf(mark))
    .join('\n');
}

/** The number of the page that an anchor is on. */
export const pageNumberOf = ({ pages }, id) =>
  pages.find(({ body }) => body.some((mark) => mark.id === id))?.number;

const SENTENCES = [
  'The harbourmaster kept an extraordinarily particular account of the evening tides.',
  'Nobody had seen the lamp lit.',
  'It was an uncomfortable responsibility, and the constabulary misunderstood it altogether.',
  'She walked to the end of the quay and back.',
  'Afterwards the photographs were catalogued, numbered and unaccountably forgotten.',
];

/** A paragraph of so many sentences. */
export const filler = (count, from = 0) =>
  Array.from(
    { length: count },
    (_, at) => SENTENCES[(from + at * (1 + (from % 3))) % SENTENCES.length],
  ).join(' ');
