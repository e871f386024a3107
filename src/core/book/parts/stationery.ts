// What is on a page before its text is: the paper, the running head and the page number.

import { round, stroke } from '../../art/pen.ts';
import { drawRot, ROT_SIZE } from '../../art/rot.ts';
import { seededScatter } from '../../art/scatter.ts';
import { remembered } from '../../common/lists.ts';
import { artIn, placeArt } from '../layout/art.ts';
import {
  type Column,
  display,
  labelType,
  retyped,
  shortened,
  textAt,
  widthOf,
} from '../layout/column.ts';
import { columnsOn, type Geometry, isRecto } from '../layout/geometry.ts';
import { type Mark, type Page, rect } from '../layout/page.ts';
import type { PageContent } from '../layout/page-ends.ts';
import { fullTitle, type Listing, type Section } from '../plan.ts';
import { directionsOf } from '../type/bidi.ts';
import { ribbon } from './cover/notebook.ts';

/** Two punched holes, 80 mm apart. */
function holes({ book, look }: Column, page: number): Mark[] {
  const { width, height, inner } = book.geometry;
  const size = inner * 0.2;
  const x = isRecto(page) ? inner * 0.3 : width - inner * 0.3 - size;
  return [-113, 113].flatMap((offset) => {
    const y = height / 2 + offset - size / 2;
    return [
      rect(x, y, size, size, { fill: look.cover.edge, radius: size / 2 }),
      rect(x + size * 0.1, y + size * 0.12, size * 0.88, size * 0.88, {
        fill: look.cover.front,
        radius: size * 0.44,
      }),
    ];
  });
}

/** The dust on a photocopier's glass, and the shadow at its edge. */
function toner({ book, look }: Column, page: number): Mark[] {
  const { width, height, top, bottom } = book.geometry;
  const scatter = seededScatter('toner', page);
  const specks = Array.from({ length: 26 }, (_, at) => {
    const size = scatter(0.3, 1.1);
    const y = at % 2 ? scatter(2, top * 0.4) : height - scatter(2, bottom * 0.4);
    return rect(scatter(2, width - 3), y, size, size * scatter(0.6, 1.4), { fill: look.line });
  });
  const x = isRecto(page) ? 0 : width - 3;
  return [
    rect(x, 0, 3, height, { fill: look.inks.rule }),
    rect(x + (x ? -4 : 6), 0, 0.6, height, { fill: look.wash }),
    ...specks,
  ];
}

const SQUARE = 14.17;

const grids = new WeakMap<Geometry, string>();

function gridOf({ width, height }: Geometry): string {
  const lines = (length: number, line: (at: number) => string): string =>
    Array.from({ length: Math.floor(length / SQUARE) }, (_, at) =>
      line(round((at + 0.5) * SQUARE)),
    ).join('');
  return lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`);
}

/** Faint 5 mm squares, and the edge of the cloth cover. */
function notebookPaper(column: Column, page: number): Mark[] {
  const { book, look } = column;
  const { width, height } = book.geometry;
  const grid = remembered(grids, book.geometry, gridOf);
  const edge = (from: number, across: number, fill?: string): Mark =>
    rect(isRecto(page) ? width - from - across : from, 0, across, height, { fill });
  return [
    artIn(column, { x: 0, y: 0, width, height }, [stroke(grid, 'rule', 0.4)], { rule: look.wash }),
    edge(0, 6, look.cover.front),
    edge(6, 2, look.inks.shadow),
  ];
}

const PAPERS = { folder: holes, report: toner, logbook: notebookPaper };

/** The stain comes in at the outer edge, and never as far as the text or the page number. */
function stain(column: Column, creep: number, page: number, { rows }: PageContent): Mark[] {
  const { kase, geometry } = column.book;
  const isClear = !rows.some((row) => row.wide || row.asides);
  const width = geometry.outer * 0.92 + (isClear ? geometry.aside * 0.8 : 0);
  const tall = (ROT_SIZE.height * width) / ROT_SIZE.width;
  const x = isRecto(page) ? geometry.width - width : 0;
  // Patches overlap at their thin ends, and there are more of them as it spreads.
  const lowest = footLine(column) - tall;
  const count = Math.ceil(creep * (lowest / (tall * 0.62) + 1));
  return Array.from({ length: count }, (_, at) => {
    const y = Math.max(0, lowest - at * tall * 0.62);
    const patch = drawRot(creep * (1 - at / (count + 2)), `${kase.slug} ${(page + at) % 4}`);
    return placeArt(column, patch, { x, y, width, mirrored: isRecto(page), decorative: true });
  });
}

export function backdropOf(
  column: Column,
  { entry, kind }: Section,
  page: number,
  content: PageContent,
): Mark[] {
  const { look, book } = column;
  // On white paper a stain would look like the printer's fault.
  if (!look.paper) return [];
  const entries = [entry, ...content.rows.map((each) => each.section?.entry)];
  const creep = Math.max(...entries.map((each) => each?.creep ?? 0));
  const stains = creep > 0 ? stain(column, creep, page, content) : [];
  const { width, height } = book.geometry;
  const marker = { x: width * 0.84, y: 0, width: width * 0.035, height: height * 0.26 };
  return [
    rect(0, 0, width, height, { fill: look.paper }),
    ...PAPERS[look.name](column, page),
    ...(look.name === 'logbook' && kind === 'title' ? [ribbon(column, marker)] : []),
    ...stains,
  ];
}

const footLine = ({ book: { geometry } }: Column): number =>
  geometry.height - geometry.bottom + Math.min(geometry.bottom * 0.22, 22);

export function gmNotice(column: Column, page: number): Mark[] {
  const { geometry, gm, words } = column.book;
  if (!gm) return [];
  const notice: Column = {
    ...labelType(column, column.look.inks.red),
    width: geometry.fullWidth,
    align: 'center',
  };
  return textAt(notice, words.say('book.gm'), columnsOn(page, geometry).full, footLine(column) + 1);
}

export function headAndFootOf(
  column: Column,
  section: Listing & Partial<Section>,
  page: number,
  opens: boolean,
): Mark[] {
  if (section.matter === 'front' && section.kind !== 'contents') return gmNotice(column, page);
  const head = fullTitle(column.book.words, section);
  const { geometry, kase } = column.book;
  const { full } = columnsOn(page, geometry);
  const outward = { width: geometry.fullWidth, align: isRecto(page) ? 'right' : 'start' } as const;
  const type: Column = { ...retyped(labelType(column), { bold: false }, 0.72), ...outward };
  const ruleY = geometry.top - geometry.leading * 1.05;
  const headY = ruleY - type.leading - 1.5;
  const words = shortened(type, opens ? kase.title : head);
  const inward: Column = { ...type, align: isRecto(page) ? 'start' : 'right' };
  // Right-to-left text starts at the right, where the other half of the head may be.
  const hasRoom =
    !opens &&
    !directionsOf([head, kase.title]) &&
    widthOf(type, `${words}    ${kase.title}`) < type.width;
  return [
    ...(hasRoom ? textAt(inward, kase.title, full, headY) : []),
    ...textAt(type, words, full, headY),
    rect(full, ruleY, geometry.fullWidth, 0.4, { fill: column.look.inks.rule }),
    ...textAt({ ...display(column, 0.86), ...outward }, `${page}`, full, footLine(column)),
    ...gmNotice(column, page),
  ];
}

/** A page of empty lines, for the reader's own notes. */
export function ruledPage(column: Column, number: number): Page {
  const { geometry, words } = column.book;
  const step = geometry.leading * 1.6;
  const { full } = columnsOn(number, geometry);
  const backdrop = Array.from({ length: Math.floor(geometry.textHeight / step) }, (_, at) =>
    rect(full, geometry.top + (at + 1) * step, geometry.fullWidth, 0.5, {
      fill: column.look.inks.rule,
    }),
  );
  const listing = { anchor: '/ruled', title: words.say('book.ruled'), level: 0 };
  return { number, backdrop, body: [], headAndFoot: headAndFootOf(column, listing, number, false) };
}
