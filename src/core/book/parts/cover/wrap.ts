// A vendor's cover: back, spine and front, on one sheet.
import type { Book } from '../../book.ts';
import { turned } from '../../layout/art.ts';
import {
  type Column,
  display,
  pageColumn,
  retyped,
  shortened,
  textAt,
} from '../../layout/column.ts';
import { inset, type Mark, rect } from '../../layout/page.ts';
import { styleOf } from '../../look.ts';
import type { Paper } from '../../options.ts';
import type { Sheet } from '../../sheets.ts';
import { BLEED, INCH, SPINE_TEXT_PAGES, type Vendor } from '../../vendors.ts';
import { backCover } from './back.ts';
import { wear } from './folder.ts';
import { filledFront, folderFront } from './front.ts';
import { frontIn, rectOf } from './front-board.ts';
import { notebookFront, weave } from './notebook.ts';

/** It reads from top to bottom. A spine too thin for the smallest type is left plain. */
function spineText(outer: Column, spine: number, { spineMargin }: Vendor): Mark[] {
  const { kase, geometry } = outer.book;
  const size = Math.min(16, spine - spineMargin * 2 * INCH);
  if (size < geometry.smallest) return [];
  const length = geometry.height - INCH * 1.5;
  const ink = outer.look.name === 'logbook' ? { colour: outer.look.cover.print } : {};
  const type: Column = {
    ...retyped(display(outer, 1), ink, size / geometry.size, 1),
    width: length,
    align: 'center',
  };
  const area = {
    x: geometry.width + (spine - length) / 2,
    y: (geometry.height - size) / 2,
    width: length,
    height: size,
  };
  const words = shortened(type, [kase.title, kase.author].filter(Boolean).join(' · '));
  return [turned(textAt(type, words, area.x, area.y), area, 90)];
}

export function wrapCover(book: Book, vendor: Vendor, pages: number, paper: Paper): Sheet {
  const { width, height } = book.geometry;
  const look = styleOf(book.kase.look, false);
  const column = pageColumn(book, look, undefined);
  const [bleed, spine] = [BLEED * INCH, vendor.spine(pages, paper) * INCH];
  const trim = { x: bleed, y: bleed, width: width * 2 + spine, height };
  const front = {
    x: width + spine + width * 0.06,
    y: 0,
    width: width * 0.91,
    height: height - INCH * 0.2,
  };
  const isNotebook = look.name === 'logbook';
  const all = inset({ ...trim, x: 0, y: 0 }, -bleed);
  const creases = (isNotebook ? [18] : [14, 19, 24]).flatMap((by) => [
    width - by,
    width + spine + by,
  ]);
  const backdrop = [
    rectOf(all, { fill: look.cover.front }),
    ...(isNotebook ? weave(column, all) : []),
    ...creases.map((x) =>
      rect(x, all.y, isNotebook ? 2 : 0.5, all.height, { fill: look.cover.edge }),
    ),
    ...(isNotebook ? [] : wear(column, front, width * 0.03 + bleed)),
  ];
  const filled = filledFront(column, frontIn({ x: width + spine, y: 0, width, height }), {
    ...all,
    x: width + spine,
    width: width + bleed,
  });
  const body = [
    ...backCover(column),
    ...(pages > SPINE_TEXT_PAGES ? spineText(column, spine, vendor) : []),
    ...(filled ?? (isNotebook ? notebookFront : folderFront)(column, frontIn(front))),
  ];
  return {
    width: trim.width + bleed * 2,
    height: height + bleed * 2,
    trim,
    page: { number: 1, backdrop, body, headAndFoot: [] },
    x: bleed,
    y: bleed,
  };
}
