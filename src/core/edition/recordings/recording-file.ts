import { concatBytes } from '@noble/hashes/utils.js';
import { latin1Of, viewOf } from '../../common/bytes.ts';
import type { Files } from '../../host.ts';

const WINDOW = 1 << 18;

interface Range {
  start: number;
  end: number;
}

/** With no bytes, it writes zeros. */
type Write = Range & { bytes?: Uint8Array };

/**
 * A recording's file, which may be too large to hold in memory. It is read through a small window.
 * Edits are only noted: reading always gives the file as it is, and `edited` applies them in order.
 */
export class RecordingFile {
  readonly length: number;
  readonly #read: (start: number, end: number) => Uint8Array;
  #window: Uint8Array = new Uint8Array();
  #windowStart = 0;
  readonly #writes: Write[] = [];
  readonly #cuts: Range[] = [];

  constructor(files: Files, path: string) {
    this.#read = (start, end) => files.read(path, start, end);
    this.length = files.info(path)?.size ?? 0;
  }

  /** Moves the window over these bytes, and gives the place in it where they start. */
  #reach(start: number, end: number): number {
    if (start < this.#windowStart || end > this.#windowStart + this.#window.length) {
      this.#window = this.#read(start, start + WINDOW);
      this.#windowStart = start;
      if (end > start + this.#window.length) throw new RangeError('The recording ends too soon.');
    }
    return start - this.#windowStart;
  }

  /** A range in pieces, which must not be changed. */
  *pieces(start = 0, end = this.length): Generator<Uint8Array> {
    const stop = Math.min(end, this.length);
    for (let at = start; at < stop; at += WINDOW) {
      const size = Math.min(WINDOW, stop - at);
      const place = this.#reach(at, at + size);
      yield this.#window.subarray(place, place + size);
    }
  }

  /** A copy of a range, as far as the file goes. */
  bytes(start: number, end: number): Uint8Array {
    return concatBytes(...this.pieces(start, end));
  }

  text(start: number, end: number): string {
    return latin1Of(this.bytes(start, end));
  }

  /** Nothing past the end. */
  byte(at: number): number | undefined {
    return at < this.length ? this.number(at, 1) : undefined;
  }

  /** A whole number, with its highest byte first. Throws past the end. */
  number(at: number, width = 4): number {
    const place = this.#reach(at, at + width);
    let value = 0;
    for (let step = 0; step < width; step++)
      value = value * 256 + (this.#window[place + step] ?? 0);
    return value;
  }

  /** The same in four bytes, with its lowest first. */
  littleEndian(at: number): number {
    return viewOf(this.bytes(at, at + 4)).getUint32(0, true);
  }

  /** Sets a range to zeros. */
  blank(start: number, end: number): void {
    for (const piece of this.pieces(start, end)) {
      if (piece.every((byte) => byte === 0)) continue;
      this.#writes.push({ start, end: Math.min(end, this.length) });
      return;
    }
  }

  write(start: number, bytes: Uint8Array): void {
    this.#writes.push({ start, end: start + bytes.length, bytes });
  }

  /** Leaves a range out. */
  cut(start: number, end = this.length): void {
    if (start < Math.min(end, this.length)) this.#cuts.push({ start, end });
  }

  /** Whether the edits change anything. */
  get isChanged(): boolean {
    return (
      this.#cuts.length > 0 ||
      this.#writes.some(({ start, end, bytes }) => {
        const there = this.bytes(start, end);
        return !bytes?.every((byte, at) => byte === there[at]);
      })
    );
  }

  /** The edits that touch each window of the file, in the order that they were made. */
  #writesByWindow(): Write[][] {
    const windows = Array.from({ length: Math.ceil(this.length / WINDOW) }, (): Write[] => []);
    for (const write of this.#writes) {
      for (let at = Math.floor(write.start / WINDOW); at * WINDOW < write.end; at++)
        windows[at]?.push(write);
    }
    return windows;
  }

  /** The file in pieces, with the edits applied. `onRead` gets each piece before that. */
  *edited(onRead: (piece: Uint8Array) => void = () => {}): Generator<Uint8Array> {
    const cuts = this.#cuts.toSorted((a, b) => a.start - b.start).values();
    let cut: Range | undefined = cuts.next().value;
    let from = 0;
    for (const [window, writes] of this.#writesByWindow().entries()) {
      const at = window * WINDOW;
      const piece = this.#read(at, Math.min(at + WINDOW, this.length));
      onRead(piece);
      for (const { start, end, bytes } of writes) {
        const part = piece.subarray(Math.max(0, start - at), end - at);
        if (bytes) part.set(bytes.subarray(Math.max(0, at - start)).subarray(0, part.length));
        else part.fill(0);
      }
      const kept: Uint8Array[] = [];
      from = Math.max(from, at);
      for (; cut && cut.start < at + WINDOW; cut = cuts.next().value) {
        if (cut.start > from) kept.push(piece.subarray(from - at, cut.start - at));
        from = Math.max(from, cut.end);
      }
      const rest = piece.subarray(from - at);
      yield kept.length > 0 ? concatBytes(...kept, rest) : rest;
    }
  }
}
