// This folder reaches into pdfkit's private parts, so package.json pins its version.
import PDFDocument from 'pdfkit';
import type { Book } from '../book.ts';
import { documentTitle } from '../manuscript.ts';
import type { Sheet } from '../sheets.ts';
import type { Font } from '../type/fonts.ts';
import type { NamedFont } from './names.ts';

/** With what pdfkit 0.21 has and its published types lack. */
export interface Document extends PDFKit.PDFDocument {
  addPageLabel(index: number, label: { style?: 'decimal'; prefix?: string; start?: number }): void;
  openImage(bytes: Uint8Array): { embed(doc: Document): void; obj: unknown };
  appendXML(xml: string): void;
  _font: PdfkitFont;
  _fontFamilies: Record<string, PdfkitFont>;
}

/** pdfkit's `EmbeddedFont`. A glyph's place in these lists is its code in the PDF. */
interface PdfkitFont {
  subset: { glyphs: number[] };
  widths: number[];
  unicode: number[][];
  ref(): unknown;
}

// pdfkit's own `subset` option would also list each font's glyphs, and leave out the parts of
// accented letters, which fails validation.
export const PDF_UA =
  '<rdf:Description xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" rdf:about=""><pdfuaid:part>1</pdfuaid:part></rdf:Description>';

export function openDocument(book: Book): Document {
  const { kase, edition } = book;
  const isScreen = edition === 'screen';
  const options = {
    autoFirstPage: false,
    font: null,
    pdfVersion: '1.7',
    tagged: isScreen,
    objectStreams: isScreen,
    displayTitle: true,
    lang: kase.language,
    info: {
      Title: documentTitle(book),
      ...(kase.author && { Author: kase.author }),
      ...(kase.summary && { Subject: kase.summary }),
      Creator: 'Casefile',
      // Dated by the story and never by the clock, so that the same input gives the same bytes.
      CreationDate: new Date(`${kase.day ?? '2000-01-01'}T00:00:00Z`),
    },
  };
  return new PDFDocument(options as unknown as PDFKit.PDFDocumentOptions) as Document;
}

export function addSheet(doc: PDFKit.PDFDocument, { width, height, trim }: Sheet): void {
  doc.addPage({ size: [width, height], margin: 0 });
  if (!trim) return;
  Object.assign(doc.page.dictionary.data, {
    BleedBox: [0, 0, width, height],
    TrimBox: [trim.x, trim.y, trim.x + trim.width, trim.y + trim.height],
  });
}

/** Gives the object that pages refer to. pdfkit writes these glyphs into it as the document ends. */
export function embedFont(doc: Document, font: Font, { name, glyphs }: NamedFont): unknown {
  // pdfkit would merge a case's copy of a bundled font with ours, but each has its own codes.
  const earlier = doc._fontFamilies;
  doc._fontFamilies = {};
  const pdf = (font.member ? doc.font(font.bytes, font.member) : doc.font(font.bytes))._font;
  doc._fontFamilies = { ...earlier, [name]: pdf };
  for (const { id, text, code } of glyphs.values()) {
    pdf.subset.glyphs[code] = id;
    pdf.widths[code] = font.shaper.glyphHAdvance(id);
    pdf.unicode[code] = [...text].map((sign) => sign.codePointAt(0) as number);
  }
  return pdf.ref();
}
