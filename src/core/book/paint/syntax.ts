// PDF's syntax, for what a long book has too much of to go through pdfkit's objects.

/** A length, to a hundredth of a point. */
export const n = (value: number): number => Math.round(value * 100) / 100;

/** A scale, or a size of type. */
export const fine = (value: number): number => Math.round(value * 1e5) / 1e5;

/** Text for a reader or a viewer, such as a link's label. */
export function pdfString(text: string): string {
  if (/^[ -~]*$/.test(text)) return `(${text.replace(/[()\\]/g, '\\$&')})`;
  const units = text.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  return `<feff${units.join('')}>`;
}

/** Names an object by its number. */
export const refTo = (id: number): string => `${id} 0 R`;

/** A value that pdfkit writes as it is given. It would make a name of a plain string. */
export const verbatim = (text: string): object => ({
  [Symbol.toStringTag]: 'Verbatim',
  toString: () => text,
});

const ZERO = '0'.charCodeAt(0);

/** Gathers text that has a character for each byte. */
export class Bytes {
  #all = new Uint8Array(1 << 16);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  add(text: string): void {
    const { length } = text;
    const start = this.#extend(length);
    const all = this.#all;
    for (let at = 0; at < length; at++) all[start + at] = text.charCodeAt(at);
  }

  /** Adds a stretch of other bytes. */
  copy(other: Bytes, from: number, to: number): void {
    const shift = this.#extend(to - from) - from;
    const all = this.#all;
    const source = other.#all;
    for (let at = from; at < to; at++) all[at + shift] = source[at] as number;
  }

  /** Adds a whole number, in a tenth of the time that making a string of it would take. */
  addWhole(value: number): void {
    if (value < 0) this.add('-');
    const size = Math.abs(value);
    if (size >= 10) this.addWhole(Math.floor(size / 10));
    const at = this.#extend(1);
    this.#all[at] = ZERO + (size % 10);
  }

  /** Adds lengths as `n` rounds them, with a space after each. */
  addLengths(...values: number[]): void {
    for (const value of values) {
      const hundredths = Math.round(value * 100);
      const size = Math.abs(hundredths);
      if (hundredths < 0) this.add('-');
      this.addWhole(Math.floor(size / 100));
      if (size % 100 > 0) {
        this.add(size % 100 < 10 ? '.0' : '.');
        this.addWhole(size % 100);
      }
      this.add(' ');
    }
  }

  /** Makes room, and gives its start. */
  #extend(count: number): number {
    const start = this.#length;
    this.#length += count;
    if (this.#length > this.#all.length) {
      const larger = new Uint8Array(2 * this.#length);
      larger.set(this.#all);
      this.#all = larger;
    }
    return start;
  }

  /** Gives what has been added, and starts again. */
  take(): Uint8Array {
    const taken = this.#all.slice(0, this.#length);
    this.#length = 0;
    return taken;
  }
}
