// A book may have half a million links and tags. pdfkit keeps several objects for each until the end,
// and compresses them while the book waits. So they are written here, into pdfkit's own file.
import type { Host } from '../../host.ts';

/** pdfkit's `PDFReference`, as it holds a stream. */
export interface Stream {
  id: number;
  data: object;
  buffer: Uint8Array[];
  compress: boolean;
  end(): void;
}

interface Privates {
  _offsets: (number | null)[];
  /** For each object in a stream: the stream, and its place there. */
  _objectStreams: { locations: Map<number, [number, number]> };
}

/** Gives a stream its bytes, which are compressed already. */
export function fillStream(stream: Stream, deflated: Uint8Array): void {
  Object.assign(stream.data, { Filter: 'FlateDecode' });
  Object.assign(stream, { buffer: [deflated], compress: false });
}

const IN_A_STREAM = 400;

export class Objects {
  readonly #doc: PDFKit.PDFDocument & Privates;
  readonly #host: Host;
  readonly #compressing: [Stream, Promise<Uint8Array>][] = [];
  #waiting: [id: number, text: string][] = [];

  constructor(doc: PDFKit.PDFDocument, host: Host) {
    this.#doc = doc as PDFKit.PDFDocument & Privates;
    this.#host = host;
  }

  /** The number of an object that is still to be written. */
  reserve(): number {
    return this.#doc._offsets.push(null);
  }

  /** `text` is ASCII. */
  write(id: number, text: string): number {
    if (this.#waiting.push([id, text]) >= IN_A_STREAM) this.#compress();
    return id;
  }

  /** Call it often. It waits until no more than `most` streams are being compressed. */
  async drain(most: number): Promise<void> {
    if (most === 0 && this.#waiting.length > 0) this.#compress();
    const due = Math.max(0, this.#compressing.length - most);
    for (const [stream, deflated] of this.#compressing.splice(0, due)) {
      fillStream(stream, await deflated);
      stream.end();
    }
  }

  #compress(): void {
    const objects = this.#waiting;
    this.#waiting = [];
    let [index, offset] = ['', 0];
    for (const [id, text] of objects) {
      index += `${id} ${offset} `;
      offset += text.length;
    }
    const data = { Type: 'ObjStm', N: objects.length, First: index.length };
    const stream = this.#doc.ref(data) as unknown as Stream;
    objects.forEach(([id], at) => {
      this.#doc._objectStreams.locations.set(id, [stream.id, at]);
    });
    const bytes = new TextEncoder().encode(index + objects.map(([, text]) => text).join(''));
    this.#compressing.push([stream, this.#host.deflate(bytes)]);
  }
}
