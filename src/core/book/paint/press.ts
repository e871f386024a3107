// Each page is painted as soon as it has been laid out, so its marks need not be kept, and it is
// compressed while the next is set. Links, tags and pictures wait until all pages are known.
import { toBytes } from 'pdfkit/output';
import { remembered } from '../../common/lists.ts';
import type { Book } from '../book.ts';
import type { Page } from '../layout/page.ts';
import { addSheet, embedFont, openDocument, PDF_UA } from './document.ts';
import { imageName, namedFont } from './names.ts';
import { createNavigation, destinationsOf } from './navigation.ts';
import { fillStream, Objects, type Stream } from './objects.ts';
import { type Painted, Painter } from './painter.ts';
import { Structure } from './structure.ts';

interface Printed extends Omit<Painted, 'operators'> {
  deflated: Promise<Uint8Array>;
}

/** Each holds a quarter of a megabyte until it has been compressed. */
const MOST_WAITING = 32;

/** Makes one PDF. */
export class Press {
  readonly painter: Painter;
  readonly #book: Book;
  /** By page number. */
  readonly #printed = new Map<number, Printed>();
  readonly #waiting: Promise<unknown>[] = [];

  constructor(book: Book) {
    this.#book = book;
    this.painter = new Painter(book);
  }

  /** Pages may come in any order. */
  async print({ operators, ...painted }: Painted): Promise<void> {
    const deflated = this.#book.host.deflate(operators);
    this.#printed.set(painted.sheet.page.number, { ...painted, deflated });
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
    const [book, { names }] = [this.#book, this.painter];
    const doc = openDocument(book);
    const objects = new Objects(doc, book.host);
    const destinationOf = destinationsOf(sides.flat());
    const structure = book.edition === 'screen' && new Structure(objects, destinationOf);
    const navigate =
      (structure || book.edition === 'print') && createNavigation(doc, book, destinationOf);
    const embedded = new Map<string, unknown>();
    const embeddedFonts = new Map<string, unknown>();
    const fontOf = (key: string): unknown =>
      embedFont(doc, book.type.font(key), namedFont(names, key));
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
        for (const key of fonts)
          doc.page.fonts[namedFont(names, key).name] = remembered(embeddedFonts, key, fontOf);
        for (const id of images)
          doc.page.xobjects[imageName(names, id)] = remembered(embedded, id, embed);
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
