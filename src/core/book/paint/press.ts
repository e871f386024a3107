// Each page is painted as soon as it has been laid out, so its marks need not be kept, and it is
// compressed while the next is set. Links, tags and pictures wait until all pages are known.
import { toBytes } from 'pdfkit/output';
import { remembered } from '../../common/lists.ts';
import type { Book } from '../book.ts';
import { imageMarks, type Page } from '../layout/page.ts';
import type { Sheet } from '../sheets.ts';
import { THINNEST_RULE, VENDORS } from '../vendors.ts';
import { addSheet, type Document, openDocument, PDF_UA } from './document.ts';
import { createNavigation, destinationsOf } from './navigation.ts';
import { fillStream, Objects, type Stream } from './objects.ts';
import { type Painted, Painter } from './painter.ts';
import { Structure } from './structure.ts';

interface Printed extends Omit<Painted, 'operators'> {
  sheet: Sheet;
  deflated: Promise<Uint8Array>;
}

/** Each holds a quarter of a megabyte until it has been compressed. */
const MOST_WAITING = 32;

/** Makes one PDF. */
export class Press {
  readonly book: Book;
  readonly #doc: Document;
  readonly #painter: Painter;
  /** By page number. */
  readonly #printed = new Map<number, Printed>();
  readonly #waiting: Promise<unknown>[] = [];

  constructor(book: Book) {
    this.book = book;
    this.#doc = openDocument(book);
    this.#painter = new Painter(this.#doc, {
      isTagged: book.edition === 'screen',
      thinnest: book.edition in VENDORS ? THINNEST_RULE : 0,
    });
  }

  /** Pages may come in any order. It leaves a page only its anchors, links and pictures. */
  async print(sheet: Sheet): Promise<void> {
    const { page } = sheet;
    const { operators, fonts, images, tagged } = this.#painter.paint(sheet);
    const deflated = this.book.host.deflate(operators);
    this.#printed.set(page.number, { sheet, deflated, fonts, images, tagged });
    const places = page.body.filter(({ type }) => type === 'anchor' || type === 'link');
    page.body = places.concat(imageMarks(page.body));
    page.backdrop = page.headAndFoot = [];
    if (this.#waiting.push(deflated) > MOST_WAITING)
      await Promise.all(this.#waiting.splice(0, MOST_WAITING / 2));
  }

  /**
   * `sides` has the pages on each side of paper. It empties `imageBytes`, so that the memory of each
   * is free once it has been written.
   */
  async bind(
    sides: Page[][],
    imageBytes: Map<string, Uint8Array>,
    onProgress = (_done: number) => {},
  ): Promise<Uint8Array> {
    const [{ book }, doc] = [this, this.#doc];
    const objects = new Objects(doc, book.host);
    const destinationOf = destinationsOf(sides.flat());
    const structure = book.edition === 'screen' && new Structure(objects, destinationOf);
    const navigate =
      (structure || book.edition === 'print') && createNavigation(doc, book, destinationOf);
    const embedded = new Map<string, unknown>();
    const embed = (id: string): unknown => {
      const image = doc.openImage(imageBytes.get(id) as Uint8Array);
      imageBytes.delete(id);
      image.embed(doc);
      return image.obj;
    };

    for (const [index, pages] of sides.entries()) {
      onProgress(index / sides.length);
      const streams: Stream[] = [];
      for (const page of pages) {
        const { sheet, deflated, fonts, images, tagged } = this.#take(page);
        if (streams.length === 0) addSheet(doc, sheet);
        // pdfkit gives a side one stream, and ends it. A booklet's side needs a second.
        const stream = (streams[0] ? doc.ref({}) : doc.page.content) as unknown as Stream;
        fillStream(stream, await deflated);
        if (streams.push(stream) > 1) {
          stream.end();
          Object.assign(doc.page.dictionary.data, { Contents: streams });
        }
        for (const { pdf } of fonts) doc.page.fonts[pdf.id] = pdf.ref();
        for (const [id, name] of images) doc.page.xobjects[name] = remembered(embedded, id, embed);
        if (structure) structure.addPage(doc.page, tagged);
        if (navigate) navigate(page);
        page.body = [];
      }
      await objects.drain(8);
    }
    if (structure) {
      await structure.end(book.tag, doc.getStructTreeRoot());
      await objects.drain(0);
      doc.appendXML(PDF_UA);
    }
    const bytes = toBytes(doc);
    doc.end();
    return bytes;
  }

  #take({ number }: Page): Printed {
    const printed = this.#printed.get(number) as Printed;
    this.#printed.delete(number);
    return printed;
  }
}
