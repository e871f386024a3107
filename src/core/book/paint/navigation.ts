import type { Book } from '../book.ts';
import { type AnchorMark, type Page, pageAnchor } from '../layout/page.ts';
import type { Document } from './document.ts';

/** How far above an anchor a viewer stops, so that the line is not at the very edge. */
const HEADROOM = 24;

const anchorsOn = (page: Page): AnchorMark[] => [
  { type: 'anchor', x: 0, y: 0, id: pageAnchor(page.number) },
  ...page.body.filter((mark) => mark.type === 'anchor'),
];

/** Names each anchor. A link to a heading that is not there leads to the heading's entry. */
export function destinationsOf(pages: Page[]): (anchor: string) => string | undefined {
  const ids = pages.flatMap(anchorsOn).map(({ id }) => id);
  // Of one length, since pdfkit sorts names by the locale, and a viewer by their bytes.
  const names = new Map(ids.map((id, index) => [id, `${index}`.padStart(7, '0')]));
  return (anchor) => names.get(anchor) ?? names.get(anchor.replace(/#.*/s, ''));
}

/** Labels the pages, and makes a function that adds the destinations and bookmarks of the latest. */
export function createNavigation(
  doc: Document,
  { words }: Book,
  destinationOf: (anchor: string) => string | undefined,
): (page: Page) => void {
  doc.addPageLabel(0, { prefix: words.say('book.cover') });
  doc.addPageLabel(1, { style: 'decimal', start: 2 });
  const parents: { level: number; item: PDFKit.PDFOutline }[] = [];
  return (page) => {
    for (const { id, y, bookmark } of anchorsOn(page)) {
      const top = Math.max(0, y - HEADROOM);
      doc.addNamedDestination(destinationOf(id) as string, 'XYZ', 0, top, null as never);
      if (!bookmark) continue;
      while ((parents.at(-1)?.level ?? -1) >= bookmark.level) parents.pop();
      const options = { expanded: bookmark.level === 0, fit: false, top, left: doc.page.width };
      const item = (parents.at(-1)?.item ?? doc.outline).addItem(bookmark.title, options);
      parents.push({ level: bookmark.level, item });
    }
  };
}
