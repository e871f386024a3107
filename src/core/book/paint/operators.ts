import PDFDocument from 'pdfkit';
import type { Matrix } from '../../art/shapes.ts';
import { remembered } from '../../common/lists.ts';
import type { Area, TextMark } from '../layout/page.ts';
import type { FontEncoder } from './fonts.ts';
import { Bytes, fine, n } from './syntax.ts';

export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
}

/** Greys use black ink alone, which keeps text sharp on a press. */
function colourOperator(hex: string, isStroke: boolean): string {
  const [r, g, b] = [1, 3, 5].map((at) =>
    (Number.parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(3),
  );
  const operator = r === g && g === b ? `${r} g` : `${r} ${g} ${b} rg`;
  return `${isStroke ? operator.toUpperCase() : operator}\n`;
}

/** Gathers the operators that draw a page. */
export class Operators {
  readonly #paths = new Map<string, string>();
  readonly #fills = new Map<string, string>();
  readonly #bytes = new Bytes();
  #fill: string | undefined;

  /** Gives the page, and starts the next. */
  take(): Uint8Array {
    return this.#bytes.take();
  }

  /** Begins a run of content: the page's `run`th that has a role, or else decoration. */
  beginRun(role?: string, run?: number): void {
    this.#bytes.add(role ? `/${role}<</MCID ${run}>>BDC\n` : '/Artifact BMC\n');
  }

  endRun(): void {
    this.#bytes.add('EMC\n');
  }

  transformed([a, b, c, d, e, f]: Matrix, draw: () => void): void {
    const fill = this.#fill;
    this.#bytes.add(`q ${fine(a)} ${fine(b)} ${fine(c)} ${fine(d)} ${n(e)} ${n(f)} cm\n`);
    draw();
    this.#bytes.add('Q\n');
    this.#fill = fill;
  }

  /** Fills and strokes SVG path data. */
  path(d: string, fill: string | undefined, stroke?: Stroke): void {
    const path = fill || stroke ? remembered(this.#paths, d, () => this.#trace(d)) : '';
    if (!path) return;
    if (fill) this.#fillWith(fill);
    if (stroke) {
      this.#bytes.add(colourOperator(stroke.colour, true));
      this.#bytes.add(`${n(stroke.width)} w 1 J 1 j[${stroke.dash?.map(n).join(' ') ?? ''}]0 d\n`);
    }
    this.#bytes.add(path);
    this.#bytes.add(fill && stroke ? 'B\n' : fill ? 'f\n' : 'S\n');
  }

  box(x: number, y: number, width: number, height: number, fill: string): void {
    this.#fillWith(fill);
    this.#bytes.addLengths(x, y, width, height);
    this.#bytes.add('re f\n');
  }

  /** Stretches a picture over `whole`, and shows as much of it as is in `seen`. */
  image(name: string, whole: Area, seen: Area): void {
    const { x, y, width, height } = whole;
    const clip = `${n(seen.x)} ${n(seen.y)} ${n(seen.width)} ${n(seen.height)} re W n `;
    const matrix = `${n(width)} 0 0 ${n(-height)} ${n(x)} ${n(y + height)}`;
    this.#bytes.add(`q ${seen === whole ? '' : clip}${matrix} cm/${name} Do Q\n`);
  }

  text({ parts, size, colour, x, y }: TextMark, font: FontEncoder): void {
    const bytes = this.#bytes;
    this.#fillWith(colour);
    bytes.add(font.beginText(size));
    bytes.addLengths(x, y);
    bytes.add('Tm[');
    for (const part of parts) {
      if (typeof part === 'number') bytes.addWhole(-part);
      else font.show(part, size, bytes);
    }
    bytes.add(']TJ ET\n');
  }

  #fillWith(colour: string): void {
    if (colour === this.#fill) return;
    this.#bytes.add(remembered(this.#fills, colour, () => colourOperator(colour, false)));
    this.#fill = colour;
  }

  /** pdfkit parses the path. Its own quadratic curve is only a likeness, so this one is exact. */
  #trace(d: string): string {
    let traced = '';
    let [x, y, startX, startY] = [0, 0, 0, 0];
    const add = (operator: string, ...points: number[]): void => {
      traced += `${points.map(n).join(' ')} ${operator} `;
      [x = 0, y = 0] = points.slice(-2);
    };
    const pen = {
      moveTo(toX: number, toY: number): void {
        add('m', toX, toY);
        [startX, startY] = [toX, toY];
      },
      lineTo: (...points: number[]) => add('l', ...points),
      bezierCurveTo: (...points: number[]) => add('c', ...points),
      quadraticCurveTo(cx: number, cy: number, toX: number, toY: number): void {
        const third = (end: number, control: number): number => (end + 2 * control) / 3;
        add('c', third(x, cx), third(y, cy), third(toX, cx), third(toY, cy), toX, toY);
      },
      closePath(): void {
        traced += 'h ';
        [x, y] = [startX, startY];
      },
    };
    PDFDocument.prototype.path.call(pen, d);
    return traced;
  }
}
