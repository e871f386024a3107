import { roundedBox } from '../../art/pen.ts';
import type { Matrix, Shape } from '../../art/shapes.ts';
import { remembered } from '../../common/lists.ts';
import type { Book } from '../book.ts';
import {
  type ImageMark,
  type Inks,
  imageMarks,
  type Mark,
  type Page,
  type RectMark,
  type Tag,
} from '../layout/page.ts';
import { type Sheet, sheetOf } from '../sheets.ts';
import type { Font } from '../type/fonts.ts';
import { THINNEST_RULE, VENDORS } from '../vendors.ts';
import { FontEncoder } from './fonts.ts';
import { imageName, type Names, namedFont } from './names.ts';
import { Operators } from './operators.ts';
import type { Tagged } from './structure.ts';

/** What a page's operators name. */
interface Used {
  /** By their keys. */
  fonts: Set<string>;
  /** By their ids. */
  images: Set<string>;
  tagged: Tagged[];
}

/** It is plain data. */
export interface Painted extends Used {
  sheet: Sheet;
  operators: Uint8Array;
}

const nothingUsed = (): Used => ({ fonts: new Set(), images: new Set(), tagged: [] });

/** Draws marks. It decides nothing about where they go. */
export class Painter {
  /** It may be replaced by a copy that another painter has added to. */
  names: Names = { fonts: new Map(), images: new Map() };
  readonly #book: Book;
  /** A book for paper has neither tags nor links. */
  readonly #isTagged: boolean;
  /** No rule or border is drawn thinner than this. */
  readonly #thinnest: number;
  readonly #operators = new Operators();
  readonly #fonts = new Map<Font, FontEncoder>();
  readonly #encoderOf = (font: Font): FontEncoder =>
    new FontEncoder(font, () => namedFont(this.names, font.key));
  #used = nothingUsed();
  /** How many runs of tagged content the page has so far. */
  #runs = 0;
  /** What is being painted: a tag, `null` for decoration, or nothing. */
  #open: Tag | null | undefined;

  constructor(book: Book) {
    this.#book = book;
    this.#isTagged = book.edition === 'screen';
    this.#thinnest = book.edition in VENDORS ? THINNEST_RULE : 0;
  }

  /** It leaves the page only its anchors, links and pictures. */
  paint(page: Page, sheet = sheetOf(page, this.#book.edition, this.#book.geometry)): Painted {
    [this.#used, this.#runs] = [nothingUsed(), 0];
    const marks = page.backdrop.concat(page.headAndFoot, page.body);
    // A PDF measures from the bottom of its page.
    this.#group([1, 0, 0, -1, sheet.x, sheet.height - sheet.y], marks);
    const places = page.body.filter(({ type }) => type === 'anchor' || type === 'link');
    page.body = places.concat(imageMarks(page.body));
    page.backdrop = page.headAndFoot = [];
    return { sheet, operators: this.#operators.take(), ...this.#used };
  }

  #group(matrix: Matrix, marks: Mark[]): void {
    this.#endRun();
    this.#operators.transformed(matrix, () => {
      for (const mark of marks) this.#draw(mark);
      this.#endRun();
    });
  }

  #endRun(): void {
    if (this.#open !== undefined) this.#operators.endRun();
    this.#open = undefined;
  }

  /** What is painted next belongs to this tag, or with none is decoration. */
  #under(tag: Tag | undefined): void {
    if (!this.#isTagged || this.#open === (tag ?? null)) return;
    this.#endRun();
    this.#open = tag ?? null;
    this.#operators.beginRun(tag?.role, this.#runs);
    if (!tag) return;
    this.#runs++;
    this.#used.tagged.push(tag);
  }

  #draw(mark: Mark): void {
    switch (mark.type) {
      case 'text': {
        const font = remembered(this.#fonts, mark.font, this.#encoderOf);
        this.#used.fonts.add(mark.font.key);
        this.#under(mark.tag);
        this.#operators.text(mark, font);
        return;
      }
      case 'rect':
        this.#rect(mark);
        return;
      case 'art': {
        const [a, b, c, d, e, f] = mark.transform;
        this.#under(mark.tag);
        this.#operators.transformed([a, b, c, d, e + mark.x, f + mark.y], () =>
          this.#shapes(mark.shapes, mark.inks),
        );
        return;
      }
      case 'image':
        this.#image(mark);
        return;
      case 'turned': {
        const angle = (mark.degrees * Math.PI) / 180;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        this.#group([cos, sin, -sin, cos, mark.x, mark.y], mark.marks);
        return;
      }
      case 'link':
      case 'blank':
        if (this.#isTagged) this.#used.tagged.push(mark);
        return;
      case 'anchor':
        return;
    }
  }

  #rect({
    x,
    y,
    width,
    height,
    fill,
    stroke,
    strokeWidth = 0.5,
    dash,
    radius,
    tag,
  }: RectMark): void {
    this.#under(tag);
    const thinnest = this.#thinnest;
    if (fill && !stroke && !radius) {
      this.#operators.box(x, y, Math.max(width, thinnest), Math.max(height, thinnest), fill);
      return;
    }
    const outline =
      width && height
        ? `M${x} ${y}h${width}v${height}h${-width}z`
        : `M${x} ${y}l${width} ${height}`;
    const d = radius ? roundedBox(x, y, width, height, radius) : outline;
    this.#operators.path(
      d,
      fill,
      stroke ? { colour: stroke, width: Math.max(strokeWidth, thinnest), dash } : undefined,
    );
  }

  #shapes(shapes: Shape[], inks: Inks): void {
    for (const shape of shapes) {
      if (shape.type === 'group') {
        this.#operators.transformed(shape.transform, () => this.#shapes(shape.children, inks));
      } else if (shape.type === 'path') {
        const colour = shape.stroke && inks[shape.stroke];
        const stroke = colour
          ? { colour, width: shape.strokeWidth ?? 1, dash: shape.dash }
          : undefined;
        this.#operators.path(shape.d, shape.fill && inks[shape.fill], stroke);
      }
    }
  }

  #image(mark: ImageMark): void {
    const { image, x, y, tag, fills } = mark;
    const name = imageName(this.names, image.id);
    this.#used.images.add(image.id);
    const scale = Math.max(mark.width / image.width, mark.height / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    const centred = { x: x + (mark.width - width) / 2, y: y + (mark.height - height) / 2 };
    this.#under(tag);
    this.#operators.image(name, fills ? { ...centred, width, height } : mark, mark);
  }
}
